#include "core/service/dictionary_service.h"

#include "core/hub/delivery/risk_store.h"
#include "core/hub/delivery/route_store.h"
#include "core/hub/project/dictionary_store.h"
#include "core/hub/project/inbox_store.h"
#include "core/hub/project/project_store.h"
#include "core/mapping/effect.h"
#include "core/workspace/mapped_work.h"

#include <QMap>
#include <QSet>

namespace tidemark {
namespace {

Result<Dictionary> loadVersion(Database& database, const QString& name, std::optional<qint64> version)
{
    TM_TRY(const Dictionary dictionary, ProjectStore(database).dictionary(name));
    return version ? DictionaryStore(database).asOf(dictionary, *version) : DictionaryStore(database).whole(dictionary);
}

/// An edit as it applies to what is stored now, and the dictionary's settings after it.
struct Rebased {
    Dictionary dictionary;
    DictionaryEdit edit;
};

Result<Dictionary> newDictionary(Database& database, const QString& name)
{
    TM_TRY(const Project checked, Project::fromJson(Project{.dictionaries = {{.name = name}}}.toJson()));
    const Dictionary& dictionary = checked.dictionaries.front();
    if (ProjectStore(database).dictionary(dictionary.name))
        return invalid(Message::tr("There is already a dictionary \"%1\".").arg(dictionary.name));
    return dictionary;
}

Result<Rebased> rebase(Database& database, const DictionaryEdit& edit)
{
    TM_TRY(Dictionary dictionary,
           edit.creates ? newDictionary(database, edit.name) : ProjectStore(database).dictionary(edit.name));
    DictionaryEdit rebased{.name = dictionary.name, .creates = edit.creates};
    const QString fallback = edit.unknown == Dictionary::Unknown::Default ? edit.fallback : QString();
    if (edit.unknown && (edit.unknown != dictionary.unknown || fallback != dictionary.fallback)) {
        rebased.unknown = dictionary.unknown = *edit.unknown;
        rebased.fallback = dictionary.fallback = fallback;
    }
    QSet<QString> keys;
    for (const EntryChange& change : edit.changes) {
        if (keys.contains(change.key))
            return invalid(Message::tr("\"%1\" appears twice.").arg(change.key));
        keys.insert(change.key);
        const std::optional<QString> stored = DictionaryStore(database).entry(dictionary.id, change.key);
        if (stored == change.after)
            continue;
        if (stored != change.before && !edit.overwrites) {
            return fail(Error::Kind::Rejected,
                        Message::tr("The entry for \"%1\" was changed elsewhere in the meantime.").arg(change.key),
                        Message::tr("Nothing was saved. Undo your change to that entry, then save the rest."));
        }
        rebased.changes.push_back({change.key, stored, change.after});
    }
    for (auto remark = edit.remarks.begin(); remark != edit.remarks.end(); ++remark) {
        if (DictionaryStore(database).remark(dictionary.id, remark.key()) != *remark)
            rebased.remarks.insert(remark.key(), *remark);
    }
    return Rebased{dictionary, rebased};
}

Result<EditPreview> previewOf(Database& database, const DictionaryEdit& edit, const std::vector<Message>& warnings = {})
{
    TM_TRY(const Rebased now, rebase(database, edit));
    return EditPreview{now.edit, effectOf(database, ProjectStore(database).load(), now.dictionary, now.edit.changes),
                       warnings};
}

Result<Dictionary> store(Database& database, const DictionaryEdit& edit, const QString& note)
{
    TM_TRY(const Rebased now, rebase(database, edit));
    const qint64 id = DictionaryStore(database).save(now.dictionary, now.edit.changes, note);
    for (auto remark = now.edit.remarks.begin(); remark != now.edit.remarks.end(); ++remark)
        DictionaryStore(database).setRemark(id, remark.key(), *remark);
    return ProjectStore(database).dictionary(now.dictionary.name);
}

void approveRewritesBy(Database& database, const Dictionary& saved, qint64 most)
{
    for (const Strategy& strategy : ProjectStore(database).load().strategies) {
        RiskStore(database, strategy.id)
            .approveRewrites({DefinitionEdit::Kind::Dictionary, saved.id, saved.version}, most);
        RouteStore(database, strategy.id).askForWeighing();
    }
}

Result<qint64> moveToNewCodes(Database& database, const Dictionary& dictionary, QStringList keys)
{
    InboxStore inbox(database);
    QHash<QString, QString> formerKeys;
    QMultiHash<QString, QString> newKeys;
    for (const UnmappedValue& value : inbox.movable(dictionary.id)) {
        formerKeys.insert(value.key, *value.formerKey);
        newKeys.insert(*value.formerKey, value.key);
    }
    QMap<QString, QString> moves;
    while (!keys.isEmpty()) {
        const QString key = keys.takeLast();
        if (!formerKeys.contains(key)) {
            return invalid(Message::tr("No record with the code \"%1\" has an entry under another code in \"%2\".")
                               .arg(key, dictionary.name));
        }
        if (inbox.isInUse(dictionary.id, key)) {
            return invalid(
                Message::tr("Another record still has the code \"%1\", and needs its entry.").arg(key),
                Message::tr("Give the two records different codes at the source, or let them share the entry."));
        }
        // An entry that is overwritten or removed follows every record that it belongs to.
        if (!moves.contains(key))
            keys += newKeys.values(key) + newKeys.values(formerKeys.value(key));
        moves.insert(key, formerKeys.value(key));
    }

    QMap<QString, std::optional<QString>> wanted;
    for (auto move = moves.cbegin(); move != moves.cend(); ++move) {
        wanted.insert(move.key(), DictionaryStore(database).entry(dictionary.id, move.value()));
        if (!moves.contains(move.value()) && !inbox.isInUse(dictionary.id, move.value()))
            wanted.insert(move.value(), std::nullopt);
    }
    DictionaryEdit edit{.name = dictionary.name, .overwrites = true};
    for (auto entry = wanted.cbegin(); entry != wanted.cend(); ++entry)
        edit.changes.push_back({entry.key(), {}, entry.value()});
    for (auto move = moves.cbegin(); move != moves.cend(); ++move)
        edit.remarks.insert(move.key(), DictionaryStore(database).remark(dictionary.id, move.value()));
    const Message note = moves.size() == 1 ? Message::tr("Moved from %1 to %2").arg(moves.first(), moves.firstKey())
                                           : Message::tr("Moved to new codes");
    TM_CHECK(store(database, edit, note.text()));
    for (auto move = moves.cbegin(); move != moves.cend(); ++move)
        inbox.handOver(dictionary.id, move.key());
    return moves.size();
}

} // namespace

Task<std::vector<DictionarySummary>> DictionaryService::list()
{
    return m_workers.read([](Database& database) {
        const Project project = ProjectStore(database).load();
        std::vector<DictionarySummary> all;
        for (const Dictionary& dictionary : project.dictionaries) {
            all.push_back({dictionary, DictionaryStore(database).size(dictionary.id),
                           InboxStore(database).countHolding(dictionary.id),
                           usersOfDictionary(project, dictionary.name)});
        }
        return all;
    });
}

Task<Dictionary> DictionaryService::load(const QString& name, std::optional<qint64> version)
{
    return m_workers.read([=](Database& database) { return loadVersion(database, name, version); });
}

Task<std::vector<DictionaryVersion>> DictionaryService::versions(const QString& name)
{
    return m_workers.read([name](Database& database) -> Result<std::vector<DictionaryVersion>> {
        TM_TRY(const Dictionary dictionary, ProjectStore(database).dictionary(name));
        return DictionaryStore(database).versions(dictionary.id);
    });
}

Task<DictionaryEdit> DictionaryService::compare(const QString& name, std::optional<qint64> from,
                                                std::optional<qint64> to)
{
    return m_workers.read([=](Database& database) -> Result<DictionaryEdit> {
        TM_TRY(const Dictionary before, from == 0 ? Dictionary{.name = name} : loadVersion(database, name, from));
        TM_TRY(const Dictionary after, loadVersion(database, name, to));
        return DictionaryEdit::between(before, after);
    });
}

Task<EditPreview> DictionaryService::preview(const DictionaryEdit& edit)
{
    return readMapped(m_workers, {}, [edit](Database& database) { return previewOf(database, edit); });
}

Task<Dictionary> DictionaryService::save(const DictionaryEdit& edit, const QString& note, qint64 confirmedResends)
{
    return m_workers.run(Workers::Lane::Waiting, [=, this](Database& database) -> Result<Dictionary> {
        TM_TRY(const Dictionary saved, database.write([&] { return store(database, edit, note); }));
        mapAfterChange(m_workers, database);
        if (confirmedResends > 0) {
            TM_CHECK(database.write([&] { approveRewritesBy(database, saved, confirmedResends); }));
            mapAfterChange(m_workers, database);
        }
        return saved;
    });
}

Task<> DictionaryService::rename(const QString& name, const QString& newName)
{
    return writeAndMap(m_workers, [=](Database& database) -> Result<> {
        TM_TRY(Dictionary dictionary, loadVersion(database, name, {}));
        dictionary.name = newName.trimmed();
        TM_CHECK(ProjectStore(database).merge({.dictionaries = {dictionary}}));
        return {};
    });
}

Task<> DictionaryService::remove(const QString& name)
{
    return writeAndMap(m_workers, [name](Database& database) -> Result<> {
        TM_TRY(const Dictionary dictionary, ProjectStore(database).dictionary(name));
        TM_CHECK(refuseIfUsed(name, usersOfDictionary(ProjectStore(database).load(), name)));
        DictionaryStore(database).remove(dictionary.id);
        return {};
    });
}

Task<DictionaryService::SharedSheet> DictionaryService::readSheet(const QString& path,
                                                                  const sheets::ReadOptions& options)
{
    return m_workers.run(Workers::Lane::Waiting, [=](Database&) -> Result<SharedSheet> {
        TM_TRY(sheets::Sheet sheet, sheets::readSheet(path, {options.encoding, options.sheet, entryHeadings}));
        return std::make_shared<const sheets::Sheet>(std::move(sheet));
    });
}

Task<EditPreview> DictionaryService::previewImport(const QString& name, const SharedSheet& sheet,
                                                   const SheetImport& options)
{
    return readMapped(m_workers, {}, [=](Database& database) -> Result<EditPreview> {
        const Dictionary stored = loadVersion(database, name.trimmed(), {}).value_or(Dictionary{.name = name});
        TM_TRY(const EditPreview read, editFromSheet(*sheet, stored, options));
        return previewOf(database, read.edit, read.warnings);
    });
}

Task<qint64> DictionaryService::exportTo(const QString& path, const QString& name)
{
    return m_workers.run(Workers::Lane::Waiting, [=](Database& database) -> Result<qint64> {
        TM_TRY(const Dictionary dictionary, database.read([&] { return loadVersion(database, name, {}); }));
        TM_CHECK(writeEntrySheet(path, dictionary));
        return std::ssize(dictionary.entries);
    });
}

Task<std::vector<UnmappedValue>> DictionaryService::inbox()
{
    return readMapped(m_workers, {}, [](Database& database) { return InboxStore(database).list(inboxLimit); });
}

Task<qint64> DictionaryService::moveEntries(const QString& name, const QStringList& keys)
{
    return writeAndMap(m_workers, [=](Database& database) -> Result<qint64> {
        TM_TRY(const Dictionary dictionary, ProjectStore(database).dictionary(name));
        return moveToNewCodes(database, dictionary, keys);
    });
}

Task<> DictionaryService::confirmReuse(const QString& name, const QStringList& keys)
{
    return writeAndMap(m_workers, [=](Database& database) -> Result<> {
        TM_TRY(const Dictionary dictionary, ProjectStore(database).dictionary(name));
        for (const QString& key : keys) {
            if (InboxStore(database).handOver(dictionary.id, key) == 0)
                return invalid(Message::tr("No record is held for reusing \"%1\" in \"%2\".").arg(key, name));
        }
        return {};
    });
}

} // namespace tidemark
