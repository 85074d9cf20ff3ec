#include "core/hub/records/key_store.h"

#include "core/hub/db/bulk_insert.h"
#include "core/hub/db/sql_functions.h"

#include <algorithm>

namespace tidemark {
namespace {

// A merge rewrites the whole large table, and a commit the whole small one.
constexpr qint64 leastToMerge = 110'000;
constexpr qint64 recordsPerNewKey = 8;

std::string selectBy(const std::string& column)
{
    const auto from = [&](const std::string& table) {
        return "SELECT id FROM " + table +
               " CROSS JOIN record ON id = record_id WHERE digest = key_digest(?1, ?2, ?3) " +
               "AND dataset_id = ?1 AND " + column + " = ?3";
    };
    return from("new_key") + " UNION ALL " + from("old_key");
}

} // namespace

std::optional<qint64> KeyStore::withSourceId(const QString& sourceId)
{
    static const std::string sql = selectBy("source_id");
    const qint64 id = m_database.integer(sql, {m_dataset, SourceId, sourceId});
    return id == 0 ? std::nullopt : std::optional(id);
}

std::vector<qint64> KeyStore::withCode(const QString& code, int most)
{
    static const std::string sql = selectBy("number") + " LIMIT ?4";
    std::vector<qint64> ids = m_database.query(sql, {m_dataset, Code, code, most}).all(&Rows::integer);
    std::ranges::sort(ids);
    return ids;
}

void KeyStore::add(qint64 recordId, const QString& sourceId, const QString& code)
{
    m_unwritten.push_back({digestOf(SourceId, sourceId), recordId});
    m_unwritten.push_back({digestOf(Code, code), recordId});
}

qint64 KeyStore::digestOf(Kind kind, const QString& text)
{
    // Qt and SQLite encode half a surrogate pair differently, and the digest is of the bytes that are stored.
    return text.isValidUtf16() ? keyDigest(m_dataset, kind, text.toUtf8())
                               : m_database.integer("SELECT key_digest(?, ?, ?)", {m_dataset, kind, text});
}

void KeyStore::flush()
{
    // In order, each page of the table is visited once. The statement calls no function, or SQLite would copy every
    // page that it touches to a journal.
    std::ranges::sort(m_unwritten, {}, &Key::digest);
    BulkInsert insert(m_database, "INSERT OR IGNORE INTO new_key", 2);
    for (const Key& key : std::exchange(m_unwritten, {}))
        insert.add({key.digest, key.recordId});
    insert.flush();
}

void KeyStore::changeCode(qint64 recordId, const QString& before, const QString& after)
{
    change(Code, recordId, before, after);
}

void KeyStore::changeSourceId(qint64 recordId, const QString& before, const QString& after)
{
    m_database.execute("UPDATE record SET source_id = ? WHERE id = ?", {after, recordId});
    change(SourceId, recordId, before, after);
}

void KeyStore::change(Kind kind, qint64 recordId, const QString& before, const QString& after)
{
    for (const std::string table : {"new_key", "old_key"}) {
        m_database.execute(
            "UPDATE " + table +
                " SET digest = key_digest(?1, ?2, ?3) WHERE digest = key_digest(?1, ?2, ?4) AND record_id = ?5",
            {m_dataset, kind, after, before, recordId});
    }
}

void KeyStore::mergeIfDue(qint64 added)
{
    if (added == 0 || !m_database.integer("UPDATE workspace SET new_keys = new_keys + ? RETURNING new_keys >= "
                                          "max(?, (SELECT max(id) FROM record) / ?)",
                                          {added, leastToMerge, recordsPerNewKey}))
        return;
    m_database.execute("INSERT OR IGNORE INTO old_key SELECT * FROM new_key");
    m_database.execute("DELETE FROM new_key");
    m_database.execute("UPDATE workspace SET new_keys = 0");
}

void KeyStore::removeAll()
{
    for (const std::string table : {"new_key", "old_key"}) {
        m_database.execute("DELETE FROM " + table + " WHERE record_id IN (SELECT id FROM record WHERE dataset_id = ?)",
                           {m_dataset});
    }
}

const std::string& KeyStore::sharesCode()
{
    const auto in = [](const std::string& table) {
        return "EXISTS (SELECT 1 FROM " + table + " CROSS JOIN record o ON o.id = record_id WHERE digest = " +
               "key_digest(r.dataset_id, 1, r.number) AND record_id <> r.id AND o.dataset_id = r.dataset_id AND " +
               "o.number = r.number AND NOT o.deleted)";
    };
    static const std::string condition =
        "(NOT r.deleted AND r.number <> '' AND (" + in("new_key") + " OR " + in("old_key") + "))";
    return condition;
}

const std::string& KeyStore::mayShareCode()
{
    static const std::string sql =
        "WITH repeated AS MATERIALIZED (SELECT digest FROM new_key GROUP BY 1 HAVING count(*) > 1 UNION ALL "
        "SELECT digest FROM old_key GROUP BY 1 HAVING count(*) > 1 UNION ALL "
        "SELECT digest FROM new_key n WHERE EXISTS (SELECT 1 FROM old_key) AND "
        "EXISTS (SELECT 1 FROM old_key WHERE digest = n.digest)) "
        "SELECT record_id FROM new_key WHERE digest IN repeated UNION ALL "
        "SELECT record_id FROM old_key WHERE digest IN repeated";
    return sql;
}

} // namespace tidemark
