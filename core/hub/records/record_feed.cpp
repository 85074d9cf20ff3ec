#include "core/hub/records/record_feed.h"

#include "core/hub/project/project_store.h"

namespace tidemark {

RecordFeed RecordFeed::start(Database& database, qint64 strategyId)
{
    const qint64 dataset = datasetOf(database, strategyId);
    return {{}, database.integer("SELECT max(version_id) FROM record WHERE dataset_id = ?", {dataset}), 0};
}

RecordFeed RecordFeed::next(Database& database, qint64 strategyId, int limit) const
{
    const qint64 dataset = datasetOf(database, strategyId);
    RecordFeed feed{{}, versionId};
    if (recordId) {
        feed.isOfAll = true;
        feed.records = database
                           .query("SELECT id FROM record WHERE id > ? AND +dataset_id = ? ORDER BY id LIMIT ?",
                                  {recordId, dataset, limit})
                           .all(&Rows::integer);
        if (std::ssize(feed.records) == limit)
            feed.recordId = feed.records.back();
        return feed;
    }
    // A dataset is written by one run at a time, so its versions and its runs come in the same order.
    Rows fresh = database.query(
        "SELECT v.id, v.record_id FROM run r CROSS JOIN version v INDEXED BY version_by_run ON v.run_id = r.id WHERE "
        "r.strategy_id = (SELECT id FROM strategy WHERE dataset_id = ? ORDER BY from_id NOTNULL LIMIT 1) AND r.id >= ? "
        "AND v.id > ? ORDER BY r.id, v.id LIMIT ?",
        {dataset, database.integer("SELECT run_id FROM version WHERE id = ?", {versionId}), versionId, limit});
    while (fresh.next()) {
        feed.versionId = feed.versions.emplace_back(fresh.integer());
        feed.records.push_back(fresh.integer());
    }
    return feed;
}

void RecordFeed::cutTo(std::size_t count)
{
    if (count == records.size())
        return;
    records.resize(count);
    if (isOfAll)
        recordId = records.back();
    else if (!versions.empty())
        versionId = versions[count - 1];
}

} // namespace tidemark
