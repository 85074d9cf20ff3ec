#include "core/hub/records/detail_store.h"

#include "core/hub/records/record_store.h"

namespace tidemark {

std::vector<qint64> DetailStore::lacking()
{
    return m_database
        .query("SELECT r.id FROM record r CROSS JOIN version v ON v.id = version_id WHERE dataset_id = ?1 AND r.id > "
               "(SELECT detailed_id FROM dataset WHERE id = ?1) AND NOT r.deleted AND detail ISNULL ORDER BY r.id",
               {m_dataset})
        .all(&Rows::integer);
}

std::vector<qint64> DetailStore::mentioning(const QString& text)
{
    return m_database
        .query("SELECT r.id FROM record r CROSS JOIN version v ON v.id = version_id WHERE dataset_id = ? AND NOT "
               "r.deleted AND instr(CAST(detail AS TEXT), ?) ORDER BY r.id",
               {m_dataset, text})
        .all(&Rows::integer);
}

void DetailStore::markAsked(qint64 recordId)
{
    m_database.execute("UPDATE dataset SET detailed_id = ? WHERE id = ?", {recordId, m_dataset});
}

std::vector<Row> DetailStore::sampleRows(const RowKey& key, Age age, const QByteArray& otherThan)
{
    constexpr int most = 3; // Any one of them may have been deleted at the source.
    const std::vector<qint64> ids =
        m_database
            .query("SELECT r.id FROM record r CROSS JOIN version v ON v.id = version_id WHERE dataset_id = ? AND NOT "
                   "r.deleted AND NOT missing AND (? OR hash <> 0) AND detail NOTNULL AND CAST(detail AS BLOB) IS NOT "
                   "? ORDER BY r.id DESC LIMIT ?",
                   {m_dataset, age == Age::Any, otherThan, most})
            .all(&Rows::integer);
    std::vector<Row> rows;
    rows.reserve(ids.size());
    for (const qint64 id : ids)
        rows.push_back(loadRecord(m_database, id)->listRow(key));
    return rows;
}

bool DetailStore::isKnownDefault(const QByteArray& detail)
{
    return m_database.integer(
        "SELECT EXISTS (SELECT 1 FROM record CROSS JOIN version v ON v.id = version_id WHERE dataset_id = ?1 AND hash "
        "<> 0 AND CAST(detail AS BLOB) = ?2 LIMIT 1 OFFSET 1) AND EXISTS (SELECT 1 FROM version v CROSS JOIN record r "
        "ON r.id = record_id WHERE dataset_id = ?1 AND CAST(detail AS BLOB) <> ?2)",
        {m_dataset, detail});
}

void DetailStore::markOutdated(qint64 recordId)
{
    m_database.execute("UPDATE record SET hash = 0 WHERE id = ?", {recordId});
}

bool DetailStore::markAllOutdated()
{
    m_database.execute("UPDATE record SET hash = 0 WHERE dataset_id = ? AND "
                       "(SELECT detail NOTNULL FROM version v WHERE v.id = version_id)",
                       {m_dataset});
    return m_database.integer("SELECT changes()") > 0;
}

std::vector<qint64> DetailStore::outdated()
{
    return m_database
        .query("SELECT r.id FROM record r CROSS JOIN version v ON v.id = version_id WHERE dataset_id = ? AND hash = 0 "
               "AND NOT r.deleted AND NOT missing AND detail NOTNULL ORDER BY r.id",
               {m_dataset})
        .all(&Rows::integer);
}

void DetailStore::markAllAsked()
{
    markAsked(m_database.integer("SELECT max(id) FROM record WHERE dataset_id = ?", {m_dataset}));
}

} // namespace tidemark
