#include "app/cli/command.h"
#include "core/service/dictionary_service.h"

#include <QFileInfo>

namespace tidemark::cli {
namespace {

/// What the commands that save a version have in common.
struct Saving {
    QString name;
    QString note;
    bool dryRun = false;

    void declareSaving(Syntax& syntax)
    {
        syntax.required("NAME", name, Message::tr("The dictionary"));
        syntax.optional("--note", note, Message::tr("The reason, shown in the version list"));
        syntax.flag("--dry-run", dryRun, Message::tr("Show the changes and their effect without saving"));
    }

    Result<Exit> save(Session& session, const DictionaryEdit& edit, const Message& usualNote = {}) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const EditPreview preview, await(workspace->dictionaries().preview(edit)));
        return save(session, preview, usualNote);
    }

    Result<Exit> save(Session& session, const EditPreview& preview, const Message& usualNote) const
    {
        const DictionaryEdit& edit = preview.edit;
        std::optional<int> version;
        if (!dryRun && !edit.isEmpty()) {
            TM_TRY(Workspace* const workspace, session.workspace());
            TM_TRY(const Dictionary saved,
                   await(workspace->dictionaries().save(edit, note.isEmpty() ? usualNote.text() : note)));
            version = saved.version;
        }
        for (const Message& warning : preview.warnings)
            printWarning(warning);
        if (session.json) {
            Json json = edit.toJson();
            json.set("effect", preview.effect.toJson());
            json.set("dry_run", dryRun);
            json.set("version", version);
            json.set("warnings", Json::arrayOf(preview.warnings, &Message::text));
            printJson(json);
            return Exit::Done;
        }
        if (dryRun && !edit.changes.empty())
            printTable(entryChangeColumns(), edit.changes);
        if (edit.creates)
            print(Message::tr("\"%1\" is a new dictionary.").arg(edit.name));
        print(Message::tr("%1 %2").arg(edit.summary(), preview.effect.sentence()));
        print(version ? Message::tr("Saved as version %1 of \"%2\".").arg(*version, edit.name)
                      : Message::tr("Nothing was saved."));
        return Exit::Done;
    }
};

struct ImportEntries : Saving {
    QString file;
    sheets::ReadOptions reading;
    SheetImport options;
    bool hasHeader = false;
    bool hasNoHeader = false;

    void declare(Syntax& syntax)
    {
        declareSaving(syntax);
        syntax.required("FILE", file,
                        Message::tr("A CSV, TSV or xlsx file with a header, source values and target values"));
        syntax.optional("--encoding", reading.encoding,
                        Message::tr("The encoding of a text file, such as GB18030 (default: UTF-8)"));
        syntax.optional("--sheet", reading.sheet, Message::tr("The worksheet to read"));
        syntax.optional("--source-column", options.layout.sourceColumn, Message::tr("The column heading or letter"));
        syntax.optional("--target-column", options.layout.targetColumn, Message::tr("The column heading or letter"));
        syntax.flag("--header", hasHeader, Message::tr("The first row is a header, even if it looks like an entry"));
        syntax.flag("--no-header", hasNoHeader, Message::tr("The first row is an entry"));
        syntax.flag("--trim", options.trims, Message::tr("Trim leading and trailing spaces from each value"));
        syntax.flag("--allow-empty", options.allowsEmpty, Message::tr("Treat an empty cell as an empty value"));
        syntax.flag("--remove-missing", options.removesOthers, Message::tr("Remove entries that are not in the sheet"));
    }

    Result<Exit> run(Session& session)
    {
        if (hasHeader && hasNoHeader)
            return invalid(Message::tr("Use either --header or --no-header, not both."));
        if (hasHeader || hasNoHeader)
            options.layout.hasHeader = hasHeader;
        TM_TRY(Workspace* const workspace, session.workspace());
        DictionaryService& dictionaries = workspace->dictionaries();
        const Result<EditPreview> preview =
            await(dictionaries.readSheet(file, reading)).and_then([&](const auto& sheet) {
                return await(dictionaries.previewImport(name, sheet, options));
            });
        if (!preview) {
            const Error& error = preview.error();
            return fail(error.kind, Message::tr("%1: %2").arg(file, error.what),
                        Message::tr("%1\nNothing was saved. Run `dictionary import --help` for the options.")
                            .arg(error.advice));
        }
        return save(session, *preview, Message::tr("Imported from %1").arg(QFileInfo(file).fileName()));
    }
};

struct Create : Saving {
    void declare(Syntax& syntax) { declareSaving(syntax); }
    Result<Exit> run(Session& session) const { return save(session, {.name = name, .creates = true}); }
};

struct SetEntry : Saving {
    QString key;
    QString value;
    /// Null until it is given, since an empty one removes it.
    QString remark;

    void declare(Syntax& syntax)
    {
        declareSaving(syntax);
        syntax.required("SOURCE", key, Message::tr("The source value"));
        syntax.required("TARGET", value, Message::tr("The target value"));
        syntax.optional("--remark", remark, Message::tr("A remark on the entry, for people"));
    }

    Result<Exit> run(Session& session) const
    {
        DictionaryEdit edit{.name = name, .changes = {{key, {}, value}}, .overwrites = true};
        if (!remark.isNull())
            edit.remarks.insert(key, remark);
        return save(session, edit);
    }
};

struct UnsetEntry : Saving {
    QString key;

    void declare(Syntax& syntax)
    {
        declareSaving(syntax);
        syntax.required("SOURCE", key, Message::tr("The source value"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const EditPreview preview, await(workspace->dictionaries().preview(
                                              {.name = name, .changes = {{key, {}, {}}}, .overwrites = true})));
        if (preview.edit.isEmpty())
            return invalid(Message::tr("\"%1\" has no entry for \"%2\".").arg(name, key));
        return save(session, preview, {});
    }
};

struct Unknown : Saving {
    QString policy;
    /// Null until it is given, since an empty default is one too.
    QString fallback;

    void declare(Syntax& syntax)
    {
        declareSaving(syntax);
        syntax.required("POLICY", policy, Message::tr("hold, pass or default"));
        syntax.optional("VALUE", fallback, Message::tr("The default value"));
    }

    Result<Exit> run(Session& session) const
    {
        const std::optional<Dictionary::Unknown> unknown = valueNamed(unknownValueNames, policy.toLower());
        if (!unknown || fallback.isNull() == (unknown == Dictionary::Unknown::Default))
            return invalid(Message::tr("Specify hold, pass, or default followed by a value."));
        return save(session, {.name = name, .unknown = unknown, .fallback = fallback});
    }
};

struct RestoreDictionary : Saving {
    qint64 version = 0;

    void declare(Syntax& syntax)
    {
        declareSaving(syntax);
        syntax.required("VERSION", version, Message::tr("The version number"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const DictionaryEdit edit, await(workspace->dictionaries().compare(name, {}, version)));
        return save(session, edit, Message::tr("Restored version %1").arg(version));
    }
};

} // namespace

void addDictionaryEditCommands(Syntax& dictionary)
{
    dictionary.add<Create>("create", Message::tr("Add an empty dictionary"));
    dictionary.add<ImportEntries>("import",
                                  Message::tr("Add and update entries from a sheet; any error cancels the import"));
    dictionary.add<SetEntry>("set", Message::tr("Add or change one entry"));
    dictionary.add<UnsetEntry>("unset", Message::tr("Remove one entry"));
    dictionary.add<Unknown>("unknown", Message::tr("Set how values with no entry are handled"));
    dictionary.add<RestoreDictionary>("restore", Message::tr("Save an earlier version as the newest"));
}

} // namespace tidemark::cli
