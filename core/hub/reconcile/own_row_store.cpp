#include "core/hub/reconcile/own_row_store.h"

#include "core/hub/project/project_store.h"

namespace tidemark {
namespace {

OwnRow readOwnRow(Rows& row)
{
    OwnRow own{row.integer(), row.text(), row.flag()};
    if (const std::optional<qint64> presence = row.maybeInteger())
        own.presence = static_cast<Output::Presence>(*presence);
    own.targetId = row.text();
    own.json = row.bytes();
    return own;
}

} // namespace

void OwnRowStore::fill(qint64 strategyId, const Complete& complete)
{
    m_database.execute("CREATE TEMP TABLE IF NOT EXISTS own_row "
                       "(id INTEGER PRIMARY KEY, number, deleted, presence, target_id, json, wanted, key)");
    m_database.execute("DELETE FROM own_row");
    Rows row = m_database.query(
        "SELECT r.id, number, r.deleted, presence, target_id, body, coalesce(wish, ?), payload, detail, decrypted "
        "FROM record r LEFT JOIN output o ON strategy_id = ? AND o.record_id = r.id "
        "LEFT JOIN version v ON v.id = iif(body IS NULL, version_id, NULL) WHERE dataset_id = ? ORDER BY r.id",
        {Output::Wish::Keep, strategyId, datasetOf(m_database, strategyId)});
    while (row.next()) {
        OwnRow own = readOwnRow(row);
        own.isWanted = isWantedDownstream(own.isDeleted, static_cast<Output::Wish>(row.integer()));
        complete(own, {.payload = row.bytes(), .detail = row.bytes(), .decrypted = row.bytes()});
        m_database.execute(
            "INSERT INTO own_row VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            {own.recordId, own.number, own.isDeleted, own.presence, own.targetId, own.json, own.isWanted, own.key});
    }
}

OwnRow OwnRowStore::at(qint64 recordId)
{
    Rows row = m_database.query("SELECT * FROM own_row WHERE id = ?", {recordId});
    row.next();
    OwnRow own = readOwnRow(row);
    own.isWanted = row.flag();
    own.key = row.text();
    return own;
}

} // namespace tidemark
