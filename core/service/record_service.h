#pragma once

#include "core/model/record.h"
#include "core/service/task.h"

namespace tidemark {

class Workers;

/// The records that a filter lets through, and how many the strategy has in all.
struct RecordList {
    std::vector<qint64> ids;
    qint64 total = 0;
};

struct RecordStory {
    Record record;
    /// Newest first.
    std::vector<Version> versions;
};

/// Reads the hub's records.
class RecordService {
public:
    explicit RecordService(Workers& workers) : m_workers(workers) {}

    /// Only ids, so that a grid can hold a million and load the few that it shows.
    Task<RecordList> list(const QString& strategy, const RecordFilter& filter);
    /// In the order asked for, less any that are gone.
    Task<std::vector<Record>> load(const std::vector<qint64>& ids);
    Task<RecordStory> story(qint64 recordId);
    Task<RecordStory> story(const QString& strategy, const QString& sourceId);

    /// Calls `visit` on a worker thread with each record of one state of the hub, until it returns false.
    Task<> forEach(const QString& strategy, const RecordFilter& filter,
                   const std::function<bool(const Record&)>& visit);
    /// Writes a line of JSON for each record, and gives their number.
    Task<qint64> exportTo(const QString& path, const QString& strategy, const RecordFilter& filter);

private:
    Workers& m_workers;
};

} // namespace tidemark
