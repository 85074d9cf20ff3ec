#include "core/hub/own_row_store.h"

#include "core/hub/project_store.h"

namespace tidemark {
namespace {

OwnRow readOwnRow(Rows& row)
{
    OwnRow own{row.integer(), row.text(), row.flag(), row.flag()};
    if (const std::optional<qint64> presence = row.maybeInteger())
        own.presence = static_cast<Output::Presence>(*presence);
    own.targetId = row.text();
    own.json = row.bytes();
    return own;
}

} // namespace

void OwnRowStore::fill(qint64 strategyId, const Map& map, const std::function<QString(const OwnRow&)>& keyOf)
{
    m_database.execute("CREATE TEMP TABLE IF NOT EXISTS own_row "
                       "(id INTEGER PRIMARY KEY, number, deleted, wanted, presence, target_id, json, key)");
    m_database.execute("DELETE FROM own_row");
    Rows row = m_database.query(
        "SELECT r.id, number, r.deleted, NOT r.deleted AND coalesce(wish NOT IN (?, ?), 1), presence, target_id, body, "
        "payload, detail, decrypted FROM record r LEFT JOIN output o ON strategy_id = ? AND o.record_id = r.id "
        "LEFT JOIN version v ON v.id = iif(body IS NULL, version_id, NULL) WHERE dataset_id = ? ORDER BY r.id",
        {Output::Wish::Withdraw, Output::Wish::Leave, strategyId, datasetOf(m_database, strategyId)});
    while (row.next()) {
        OwnRow own = readOwnRow(row);
        if (own.json.isEmpty())
            own.json = map(own.recordId, {.payload = row.bytes(), .detail = row.bytes(), .decrypted = row.bytes()});
        m_database.execute(
            "INSERT INTO own_row VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            {own.recordId, own.number, own.isDeleted, own.isWanted, own.presence, own.targetId, own.json, keyOf(own)});
    }
}

OwnRow OwnRowStore::at(qint64 recordId)
{
    Rows row = m_database.query("SELECT * FROM own_row WHERE id = ?", {recordId});
    row.next();
    OwnRow own = readOwnRow(row);
    own.key = row.text();
    return own;
}

} // namespace tidemark
