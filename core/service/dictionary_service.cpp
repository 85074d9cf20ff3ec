#include "core/service/dictionary_service.h"

#include "core/hub/dictionary_store.h"
#include "core/hub/inbox_store.h"
#include "core/hub/project_store.h"
#include "core/mapping/effect.h"
#include "core/service/mapped_work.h"

#include <QMap>

namespace tidemark {
namespace {

Result<Dictionary> store(Database& database, const Dictionary& edited, const QString& note)
{
    ProjectStore projects(database);
    for (const Dictionary& stored : DictionaryStore(database).list()) {
        if (edited.id == 0 && stored.name == edited.name)
            return fail(Error::Kind::Config, Message::tr("There is already a dictionary \"%1\".").arg(edited.name));
        if (stored.id == edited.id && stored.version != edited.version) {
            return fail(Error::Kind::Busy,
                        Message::tr("\"%1\" was saved elsewhere since it was opened here.").arg(stored.name),
                        Message::tr("Nothing is stored. Open it again, and repeat the changes."));
        }
    }
    TM_CHECK(projects.merge({.dictionaries = {edited}}, note));
    return projects.dictionary(edited.name);
}

/// `wanted` has nothing for a key that is to go.
void storeEntries(Database& database, const Dictionary& dictionary, const QMap<QString, std::optional<QString>>& wanted,
                  const QString& note)
{
    DictionaryStore dictionaries(database);
    std::vector<EntryChange> changes;
    for (auto it = wanted.begin(); it != wanted.end(); ++it) {
        if (const std::optional<QString> before = dictionaries.entry(dictionary.id, it.key()); before != it.value())
            changes.push_back({it.key(), before, it.value()});
    }
    dictionaries.save(dictionary, changes, note);
}

Result<qint64> move(Database& database, const Dictionary& dictionary, QStringList keys)
{
    QHash<QString, QString> formerKeys;
    QHash<QString, QString> newKeys;
    for (const UnmappedValue& value : InboxStore(database).movable(dictionary.id)) {
        formerKeys.insert(value.key, *value.formerKey);
        newKeys.insert(*value.formerKey, value.key);
    }
    QMap<QString, std::optional<QString>> wanted;
    qint64 moved = 0;
    while (!keys.isEmpty()) {
        const QString key = keys.takeLast();
        if (wanted.value(key))
            continue;
        if (!formerKeys.contains(key)) {
            return fail(Error::Kind::Config,
                        Message::tr("No record with the code \"%1\" has an entry under another code in \"%2\".")
                            .arg(key, dictionary.name));
        }
        const QString former = formerKeys.value(key);
        wanted.insert(key, DictionaryStore(database).entry(dictionary.id, former));
        wanted.insert(former, wanted.value(former));
        ++moved;
        // The entry that is overwritten has to follow its own record first.
        if (newKeys.contains(key))
            keys.append(newKeys.value(key));
    }
    storeEntries(database, dictionary, wanted, Message::tr("Moved %Ln entry(ies) to new codes", nullptr, moved).text());
    for (auto it = wanted.begin(); it != wanted.end(); ++it) {
        if (it.value())
            InboxStore(database).acceptReuse(dictionary.id, it.key());
    }
    return moved;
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

Task<Dictionary> DictionaryService::load(const QString& name, std::optional<int> version)
{
    return m_workers.read([=](Database& database) -> Result<Dictionary> {
        TM_TRY(const Dictionary dictionary, ProjectStore(database).dictionary(name));
        return version ? DictionaryStore(database).asOf(dictionary, *version)
                       : DictionaryStore(database).whole(dictionary);
    });
}

Task<std::vector<DictionaryVersion>> DictionaryService::versions(const QString& name)
{
    return m_workers.read([name](Database& database) -> Result<std::vector<DictionaryVersion>> {
        TM_TRY(const Dictionary dictionary, ProjectStore(database).dictionary(name));
        return DictionaryStore(database).versions(dictionary.id);
    });
}

Task<DictionaryEffect> DictionaryService::effect(const Dictionary& edited)
{
    return readMapped(m_workers, {}, [edited](Database& database) {
        const Dictionary stored = DictionaryStore(database).whole({edited.id});
        return effectOf(database, ProjectStore(database).load(), edited,
                        changesBetween(stored.entries, edited.entries));
    });
}

Task<Dictionary> DictionaryService::save(const Dictionary& edited, const QString& note)
{
    return writeAndMap(m_workers, [=](Database& database) { return store(database, edited, note); });
}

Task<Dictionary> DictionaryService::setEntries(const QString& name, const std::vector<DictionaryEntry>& entries,
                                               const QString& note)
{
    return writeAndMap(m_workers, [=](Database& database) -> Result<Dictionary> {
        TM_TRY(const Dictionary dictionary, ProjectStore(database).dictionary(name));
        QMap<QString, std::optional<QString>> wanted;
        for (const DictionaryEntry& entry : entries)
            wanted.insert(entry.key, entry.value);
        storeEntries(database, dictionary, wanted, note);
        return ProjectStore(database).dictionary(name);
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

Task<std::vector<UnmappedValue>> DictionaryService::inbox()
{
    return readMapped(m_workers, {}, [](Database& database) { return InboxStore(database).list(inboxLimit); });
}

Task<qint64> DictionaryService::moveEntries(const QString& name, const QStringList& keys)
{
    return writeAndMap(m_workers, [=](Database& database) -> Result<qint64> {
        TM_TRY(const Dictionary dictionary, ProjectStore(database).dictionary(name));
        return move(database, dictionary, keys);
    });
}

Task<> DictionaryService::confirmReuse(const QString& name, const QString& key)
{
    return writeAndMap(m_workers, [=](Database& database) -> Result<> {
        TM_TRY(const Dictionary dictionary, ProjectStore(database).dictionary(name));
        if (InboxStore(database).acceptReuse(dictionary.id, key) == 0)
            return fail(Error::Kind::Config,
                        Message::tr("No record is held for reusing \"%1\" in \"%2\".").arg(key, name));
        return {};
    });
}

} // namespace tidemark
