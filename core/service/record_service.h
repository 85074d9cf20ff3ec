#pragma once

#include "core/report/record_columns.h"
#include "core/report/record_history.h"
#include "core/workspace/task.h"

namespace tidemark {

class Workers;

/// The records that a filter lets through, and how many the strategy has in all.
struct RecordList {
    std::vector<qint64> ids;
    qint64 total = 0;
};

/// Reads the hub's records.
class RecordService {
public:
    explicit RecordService(Workers& workers) : m_workers(workers) {}

    /// Only ids, so that a grid can hold a million and load the few that it shows.
    Task<RecordList> list(const QString& strategy, const RecordFilter& filter);
    /// In the order asked for, less any that are gone, with what that strategy makes of each.
    Task<std::vector<Record>> load(const QString& strategy, const std::vector<qint64>& ids);
    /// Those that have exactly this as their code, their id or their id in the target. There must be one.
    Task<std::vector<qint64>> named(const QString& strategy, const QString& codeOrId);
    Task<RecordHistory> story(qint64 recordId);
    Task<RecordHistory> story(const QString& strategy, const QString& sourceId);
    /// Of the records of any strategy that have exactly this as their code, their id or a target's id; failing
    /// that, of the one with this id in the hub.
    Task<std::vector<RecordHistory>> findHistories(const QString& codeOrId);

    /// Calls `visit` on a worker thread with each record of one state of the hub, until it returns false.
    Task<> forEach(const QString& strategy, const RecordFilter& filter,
                   const std::function<bool(const Record&)>& visit);
    /// Writes those columns as a csv, tsv or xlsx sheet or, with any other extension, a whole line of JSON for each
    /// record. Gives their number.
    Task<qint64> exportTo(const QString& path, const QString& strategy, const RecordFilter& filter, RecordView view);

private:
    Workers& m_workers;
};

} // namespace tidemark
