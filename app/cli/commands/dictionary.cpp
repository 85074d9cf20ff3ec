#include "app/cli/command.h"
#include "core/service/dictionary_service.h"

namespace tidemark::cli {
namespace {

Result<DictionaryService*> serviceOf(Session& session)
{
    return session.workspace().map([](Workspace* workspace) { return &workspace->dictionaries(); });
}

Exit report(const Session& session, const Json& json, const Message& sentence)
{
    session.json ? printJson(json) : print(sentence);
    return Exit::Done;
}

/// A command about one dictionary.
struct OfOne {
    QString name;

    void declareName(Syntax& syntax) { syntax.required("NAME", name, Message::tr("The dictionary")); }
};

struct ListDictionaries {
    void declare(Syntax& /*syntax*/) {}

    static Json toJson(const DictionarySummary& summary)
    {
        const auto user = [](const Dependant& one) {
            return Json::object({{"strategy", one.strategy}, {"field", one.field}});
        };
        return Json::object({{"name", summary.dictionary.name},
                             {"version", summary.dictionary.version},
                             {"entries", summary.size},
                             {"unknown", nameOf(unknownValueNames, summary.dictionary.unknown)},
                             {"unmapped", summary.unmapped},
                             {"used_by", Json::arrayOf(summary.usedBy, user)}});
    }

    Result<Exit> run(Session& session) const
    {
        using Summary = DictionarySummary;
        TM_TRY(DictionaryService* const dictionaries, serviceOf(session));
        TM_TRY(const std::vector<Summary> all, await(dictionaries->list()));
        if (session.json)
            return report(session, Json::object({{"dictionaries", Json::arrayOf(all, toJson)}}), {});
        const auto users = [](const Summary& summary) {
            QStringList texts;
            std::ranges::transform(summary.usedBy, std::back_inserter(texts), &Dependant::text);
            return texts.join(", ");
        };
        printTable<Summary>(
            {{Message::tr("Dictionary"), [](const Summary& one) { return one.dictionary.name; }},
             Column<Summary>::count(Message::tr("Version"), [](const Summary& one) { return one.dictionary.version; }),
             Column<Summary>::count(Message::tr("Entries"), &Summary::size),
             Column<Summary>::count(Message::tr("Unmapped"), &Summary::unmapped),
             {Message::tr("Used by"), users}},
            all);
        return Exit::Done;
    }
};

struct ShowDictionary : OfOne {
    std::optional<qint64> version;

    void declare(Syntax& syntax)
    {
        declareName(syntax);
        syntax.optional("VERSION", version, 1, anyNumber, Message::tr("An earlier version number"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(DictionaryService* const dictionaries, serviceOf(session));
        TM_TRY(const Dictionary dictionary, await(dictionaries->load(name, version)));
        if (session.json)
            return report(session, dictionary.toJson(), {});
        printTable<DictionaryEntry>({{Message::tr("Source value"), &DictionaryEntry::key},
                                     {Message::tr("Target value"), &DictionaryEntry::value},
                                     {Message::tr("Remark"), &DictionaryEntry::remark}},
                                    dictionary.entries);
        print(unknownValuesText(dictionary.unknown, dictionary.fallback));
        return Exit::Done;
    }
};

struct ExportDictionary : OfOne {
    QString file;

    void declare(Syntax& syntax)
    {
        declareName(syntax);
        syntax.required("FILE", file, Message::tr("A file name ending in .xlsx, .csv or .tsv"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(DictionaryService* const dictionaries, serviceOf(session));
        TM_TRY(const qint64 count, await(dictionaries->exportTo(file, name)));
        return report(session, Json::object({{"file", file}, {"entries", count}}),
                      Message::tr("Exported %Ln entry(ies) to %1.", nullptr, count).arg(file));
    }
};

struct DictionaryVersions : OfOne {
    void declare(Syntax& syntax) { declareName(syntax); }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(DictionaryService* const dictionaries, serviceOf(session));
        TM_TRY(const std::vector<DictionaryVersion> versions, await(dictionaries->versions(name)));
        printList(session.json, "versions", dictionaryVersionColumns(), versions);
        return Exit::Done;
    }
};

struct Diff : OfOne {
    qint64 from = 0;
    std::optional<qint64> to;

    void declare(Syntax& syntax)
    {
        declareName(syntax);
        syntax.required("FROM", from, Message::tr("A version number"));
        syntax.optional("TO", to, 1, anyNumber, Message::tr("The version to compare with (default: the newest)"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(DictionaryService* const dictionaries, serviceOf(session));
        TM_TRY(const DictionaryEdit edit, await(dictionaries->compare(name, from, to)));
        if (!session.json && !edit.changes.empty())
            printTable(entryChangeColumns(), edit.changes);
        return report(session, edit.toJson(), edit.summary());
    }
};

struct RenameDictionary : OfOne {
    QString newName;

    void declare(Syntax& syntax)
    {
        declareName(syntax);
        syntax.required("NEW", newName, Message::tr("The new name"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(DictionaryService* const dictionaries, serviceOf(session));
        TM_CHECK(await(dictionaries->rename(name, newName)));
        return report(session, Json::object({{"name", newName.trimmed()}}),
                      Message::tr("Saved \"%1\".").arg(newName.trimmed()));
    }
};

struct RemoveDictionary : OfOne {
    bool confirmed = false;

    void declare(Syntax& syntax)
    {
        declareName(syntax);
        syntax.flag("--yes", confirmed, Message::tr("Confirm that its entries and versions will be deleted"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(DictionaryService* const dictionaries, serviceOf(session));
        TM_TRY(const Dictionary dictionary, await(dictionaries->load(name)));
        if (!confirmed && (dictionary.version > 1 || !dictionary.entries.empty())) {
            return invalid(removalWarning(name, std::ssize(dictionary.entries)), Message::tr("Add --yes to continue."));
        }
        TM_CHECK(await(dictionaries->remove(name)));
        return report(session, Json::object({{"removed", name}}), Message::tr("Removed \"%1\".").arg(name));
    }
};

/// Settles a renamed or reused code, by moving an entry to it or by keeping the one that it has.
struct Settle : OfOne {
    bool moves = false;
    QString code;

    void declare(Syntax& syntax)
    {
        declareName(syntax);
        syntax.required("CODE", code, Message::tr("The current code of the held record"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(DictionaryService* const dictionaries, serviceOf(session));
        TM_CHECK(await(dictionaries->inbox())); // Maps what a run that was killed has left.
        if (!moves) {
            TM_CHECK(await(dictionaries->confirmReuse(name, {code})));
            return report(session, Json::object({{"confirmed", code}}),
                          Message::tr("The entry for \"%1\" now applies to the record that has this code.").arg(code));
        }
        TM_TRY(const qint64 moved, await(dictionaries->moveEntries(name, {code})));
        return report(session, Json::object({{"moved", moved}}), Message::tr("Moved %Ln entry(ies).", nullptr, moved));
    }
};

struct Inbox {
    void declare(Syntax& /*syntax*/) {}

    Result<Exit> run(Session& session) const
    {
        TM_TRY(DictionaryService* const dictionaries, serviceOf(session));
        TM_TRY(const std::vector<UnmappedValue> values, await(dictionaries->inbox()));
        std::vector<Column<UnmappedValue>> columns = inboxColumns();
        columns.push_back({Message::tr("Examples"), [](const UnmappedValue& value) {
                               QStringList texts;
                               for (const UnmappedValue::Sample& sample : value.samples)
                                   texts.append(sample.strategy + u' ' + sample.number);
                               return texts.mid(0, 3).join(", ");
                           }});
        if (session.json || values.empty())
            report(session, Json::object({{"values", Json::arrayOf(values, &UnmappedValue::toJson)}}),
                   Message::tr("Every value has an entry."));
        else
            printTable(columns, values);
        if (std::ssize(values) == DictionaryService::inboxLimit)
            printWarning(
                Message::tr("Only the %1 values with the most rows are listed.").arg(countText(std::ssize(values))));
        return std::ranges::any_of(values, &UnmappedValue::holdsRows) ? Exit::NeedsPerson : Exit::Done;
    }
};

} // namespace

void addDictionaryCommands(Syntax& program)
{
    Syntax dictionary = program.group("dictionary", Message::tr("List, edit, import and export dictionaries"));
    dictionary.add<ListDictionaries>("list", Message::tr("List dictionaries and the fields that use them"));
    dictionary.add<ShowDictionary>("show", Message::tr("Print a dictionary's entries"));
    addDictionaryEditCommands(dictionary);
    dictionary.add<ExportDictionary>("export", Message::tr("Export a dictionary's entries to a spreadsheet"));
    dictionary.add<DictionaryVersions>("versions", Message::tr("List a dictionary's saved versions"));
    dictionary.add<Diff>("diff", Message::tr("Compare two versions of a dictionary"));
    dictionary.add("move", Message::tr("Move a record's entry to its new code"), Settle{.moves = true});
    dictionary.add("confirm", Message::tr("Assign a reused code's entry to the record that now has the code"),
                   Settle());
    dictionary.add<RenameDictionary>("rename",
                                     Message::tr("Rename a dictionary and update the strategies that use it"));
    dictionary.add<RemoveDictionary>("remove", Message::tr("Remove an unused dictionary"));
    program.add<Inbox>("inbox", Message::tr("List the values that have no dictionary entry"));
}

} // namespace tidemark::cli
