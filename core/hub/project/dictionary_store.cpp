#include "core/hub/project/dictionary_store.h"

#include "core/base/clock.h"
#include "core/hub/delivery/link_store.h"
#include "core/hub/project/inbox_store.h"

namespace tidemark {
namespace {

void readSettings(Rows& row, Dictionary& dictionary)
{
    dictionary.unknown = valueNamed(unknownValueNames, row.text()).value_or(Dictionary::Unknown::Hold);
    dictionary.fallback = row.text();
}

DictionaryEntry readEntry(Rows& row)
{
    return {row.text(), row.text(), row.text()};
}

} // namespace

std::vector<Dictionary> DictionaryStore::list()
{
    return m_database
        .query("SELECT id, name, version, unknown, fallback FROM dictionary JOIN dictionary_version "
               "ON dictionary_id = id AND number = version ORDER BY name")
        .all([](Rows& row) {
            Dictionary dictionary{.id = row.integer(), .name = row.text(), .version = static_cast<int>(row.integer())};
            readSettings(row, dictionary);
            return dictionary;
        });
}

Dictionary DictionaryStore::whole(Dictionary dictionary)
{
    dictionary.entries = m_database
                             .query("SELECT key, value, remark FROM dictionary_entry LEFT JOIN dictionary_remark USING "
                                    "(dictionary_id, key) WHERE dictionary_id = ? ORDER BY key",
                                    {dictionary.id})
                             .all(readEntry);
    return dictionary;
}

Result<Dictionary> DictionaryStore::asOf(Dictionary dictionary, qint64 version)
{
    Rows row =
        m_database.query("SELECT unknown, fallback FROM dictionary_version WHERE dictionary_id = ? AND number = ?",
                         {dictionary.id, version});
    if (!row.next()) {
        return invalid(Message::tr("\"%1\" has versions 1 to %2.").arg(dictionary.name, dictionary.version));
    }
    readSettings(row, dictionary);
    // SQLite takes the other columns of a group from the row that max() chose.
    dictionary.entries = m_database
                             .query("SELECT key, value, '' FROM (SELECT key, value, max(number) FROM dictionary_change "
                                    "WHERE dictionary_id = ? AND number <= ? GROUP BY key) WHERE value IS NOT NULL",
                                    {dictionary.id, version})
                             .all(readEntry);
    return dictionary;
}

qint64 DictionaryStore::size(qint64 id)
{
    return m_database.integer("SELECT sum(added - removed) FROM dictionary_version WHERE dictionary_id = ?", {id});
}

std::optional<QString> DictionaryStore::entry(qint64 id, const QString& key)
{
    Rows row = m_database.query("SELECT value FROM dictionary_entry WHERE dictionary_id = ? AND key = ?", {id, key});
    return row.next() ? std::optional(row.text()) : std::nullopt;
}

std::vector<DictionaryVersion> DictionaryStore::versions(qint64 id)
{
    return m_database
        .query("SELECT number, saved_ms, note, added, changed, removed FROM dictionary_version "
               "WHERE dictionary_id = ? ORDER BY number",
               {id})
        .all([](Rows& row) {
            return DictionaryVersion{static_cast<int>(row.integer()),
                                     row.timestamp(),
                                     row.text(),
                                     row.integer(),
                                     row.integer(),
                                     row.integer()};
        });
}

Timestamp DictionaryStore::savedAt(qint64 id, int version)
{
    return fromEpochMillis(m_database.integer(
        "SELECT saved_ms FROM dictionary_version WHERE dictionary_id = ? AND number = ?", {id, version}));
}

qint64 DictionaryStore::save(const Dictionary& dictionary, const std::vector<EntryChange>& changes, const QString& note)
{
    qint64 id = dictionary.id;
    if (id == 0)
        id = m_database.insert("INSERT INTO dictionary (name, version) VALUES (?, 0)", {dictionary.name});
    const auto last = static_cast<int>(m_database.integer("SELECT version FROM dictionary WHERE id = ?", {id}));
    const QString unknown = nameOf(unknownValueNames, dictionary.unknown);
    const QString fallback = dictionary.unknown == Dictionary::Unknown::Default ? dictionary.fallback : QString();
    const bool isSame =
        changes.empty() && m_database.integer("SELECT 1 FROM dictionary_version WHERE dictionary_id = ? "
                                              "AND number = ? AND unknown = ? AND fallback = ?",
                                              {id, last, unknown, fallback});
    m_database.execute("UPDATE dictionary SET name = ?, version = ? WHERE id = ?",
                       {dictionary.name, last + !isSame, id});
    if (isSame)
        return id;

    qint64 added = 0;
    qint64 removed = 0;
    for (const EntryChange& change : changes) {
        apply(id, last + 1, change);
        added += !change.before;
        removed += !change.after;
    }
    m_database.execute("INSERT INTO dictionary_version VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       {id, last + 1, systemClock().now(), note, unknown, fallback, added,
                        std::ssize(changes) - added - removed, removed});
    return id;
}

void DictionaryStore::apply(qint64 id, int version, const EntryChange& change)
{
    if (change.after)
        m_database.execute("INSERT OR REPLACE INTO dictionary_entry VALUES (?, ?, ?)", {id, change.key, change.after});
    else
        m_database.execute("DELETE FROM dictionary_entry WHERE dictionary_id = ? AND key = ?", {id, change.key});
    m_database.execute("INSERT INTO dictionary_change VALUES (?, ?, ?, ?)", {id, change.key, version, change.after});
    if (change.before)
        InboxStore(m_database).releaseCode(id, change.key, change.after.has_value());
    LinkStore(m_database).markStale(entryLink(id, change.key), Staleness::ByEdit);
}

void DictionaryStore::remove(qint64 id)
{
    m_database.execute("DELETE FROM dictionary WHERE id = ?", {id});
}

QString DictionaryStore::remark(qint64 id, const QString& key)
{
    Rows row = m_database.query("SELECT remark FROM dictionary_remark WHERE dictionary_id = ? AND key = ?", {id, key});
    return row.next() ? row.text() : QString();
}

void DictionaryStore::setRemark(qint64 id, const QString& key, const QString& remark)
{
    m_database.execute("INSERT OR REPLACE INTO dictionary_remark VALUES (?, ?, ?)", {id, key, remark});
}

} // namespace tidemark
