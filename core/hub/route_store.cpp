#include "core/hub/route_store.h"

#include "core/hub/project_store.h"

namespace tidemark {

bool RouteStore::hasBegun()
{
    return m_database.integer("SELECT 1 FROM route WHERE strategy_id = ?", {m_strategy}) != 0;
}

RouteStore::Backlog RouteStore::backlog(const QString& fingerprint, int limit)
{
    const qint64 dataset = datasetOf(m_database, m_strategy);
    Backlog backlog;
    if (Rows row = m_database.query("SELECT version_id, record_id FROM route WHERE strategy_id = ? AND fingerprint = ?",
                                    {m_strategy, fingerprint});
        row.next())
        backlog = {{}, row.integer(), row.maybeInteger()};
    else
        backlog = {{}, m_database.integer("SELECT max(version_id) FROM record WHERE dataset_id = ?", {dataset}), 0};

    if (backlog.recordId) {
        backlog.records = m_database
                              .query("SELECT id FROM record WHERE id > ? AND +dataset_id = ? ORDER BY id LIMIT ?",
                                     {backlog.recordId, dataset, limit})
                              .all(&Rows::integer);
        backlog.recordId = std::ssize(backlog.records) < limit ? std::nullopt : std::optional(backlog.records.back());
        backlog.moves = true;
        return backlog;
    }

    // A dataset is written by one run at a time, so its versions and its runs come in the same order.
    Rows fresh = m_database.query(
        "SELECT v.id, v.record_id FROM run r CROSS JOIN version v INDEXED BY version_by_run ON v.run_id = r.id WHERE "
        "r.strategy_id = (SELECT coalesce(from_id, id) FROM strategy WHERE id = ?) AND r.id >= ? AND v.id > ? "
        "ORDER BY r.id, v.id LIMIT ?",
        {m_strategy, m_database.integer("SELECT run_id FROM version WHERE id = ?", {backlog.versionId}),
         backlog.versionId, limit});
    while (fresh.next()) {
        backlog.versionId = fresh.integer();
        backlog.records.push_back(fresh.integer());
    }
    if (backlog.records.empty()) {
        backlog.records = m_database
                              .query("SELECT record_id FROM output INDEXED BY output_stale WHERE strategy_id = ? AND "
                                     "stale ORDER BY record_id LIMIT ?",
                                     {m_strategy, limit})
                              .all(&Rows::integer);
    }
    backlog.moves = !backlog.records.empty();
    return backlog;
}

void RouteStore::advance(const QString& fingerprint, const Backlog& done)
{
    m_database.execute(
        "INSERT INTO route (strategy_id, fingerprint, version_id, record_id) VALUES (?, ?, ?, ?) ON CONFLICT "
        "DO UPDATE SET (fingerprint, version_id, record_id) = (excluded.fingerprint, excluded.version_id, "
        "excluded.record_id)",
        {m_strategy, fingerprint, done.versionId, done.recordId});
}

std::optional<QString> RouteStore::address()
{
    Rows row = m_database.query("SELECT address FROM route WHERE strategy_id = ?", {m_strategy});
    return row.next() ? row.maybeText() : std::nullopt;
}

void RouteStore::setAddress(const QString& address)
{
    m_database.execute("UPDATE route SET address = ? WHERE strategy_id = ?", {address, m_strategy});
}

} // namespace tidemark
