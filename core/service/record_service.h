#pragma once

#include "core/report/record_columns.h"
#include "core/report/record_history.h"
#include "core/workspace/task.h"

namespace tidemark {

class Workers;

/// The records that a view shows, and how many the strategy has in all.
struct RecordList {
    std::vector<qint64> ids;
    qint64 total = 0;
};

/// A record that a search of all strategies has found.
struct FoundRecord {
    QString strategy;
    Record record;

    Json toJson() const;
    static std::vector<Column<FoundRecord>> columns();
};

/// Reads the hub's records. A call with a SharedProgress may have to go through all of them.
class RecordService {
public:
    /// How many records catalogue() looks at by default.
    static constexpr qint64 usualSample = 1000;

    explicit RecordService(Workers& workers) : m_workers(workers) {}

    /// Only ids, so that a grid can hold a million and load the few that it shows.
    Task<RecordList> list(const QString& strategy, const RecordView& view, const SharedProgress& progress = {});
    /// In the order asked for, less any that are gone, with what that strategy makes of each.
    Task<std::vector<Record>> load(const QString& strategy, const std::vector<qint64>& ids);
    /// Those that have exactly this as their code, their id or their id in the target. There must be one.
    Task<std::vector<qint64>> named(const QString& strategy, const QString& codeOrId);
    /// Up to `limit` of all strategies with this in their code, name or ids. Those that have exactly this come first.
    Task<std::vector<FoundRecord>> find(const QString& text, int limit);

    /// With the source's fields of `sample` records or, for 0, of all.
    Task<FieldCatalogue> catalogue(const QString& strategy, qint64 sample = usualSample,
                                   const SharedProgress& progress = {});
    /// Among the records that the view shows.
    Task<ValueCounts> values(const QString& strategy, const RecordView& view, const RecordField& field,
                             const SharedProgress& progress = {});

    /// By name. One with an empty name has the columns that were last shown.
    Task<std::vector<RecordView>> views(const QString& strategy);
    Task<> saveView(const QString& strategy, const RecordView& view);
    Task<> removeView(const QString& strategy, const QString& name);

    Task<RecordHistory> story(qint64 recordId);
    Task<RecordHistory> story(const QString& strategy, const QString& sourceId);
    /// Of the records of any strategy that have exactly this as their code, their id or a target's id; failing
    /// that, of the one with this id in the hub.
    Task<std::vector<RecordHistory>> findHistories(const QString& codeOrId);

    /// Calls `visit` on a worker thread with each record of one state of the hub, until it returns false.
    Task<> forEach(const QString& strategy, const RecordView& view, const std::function<bool(const Record&)>& visit);
    /// Writes the view's columns as a csv, tsv or xlsx sheet or, with any other extension, a whole line of JSON for
    /// each record. Gives their number.
    Task<qint64> exportTo(const QString& path, const QString& strategy, const RecordView& view,
                          const SharedProgress& progress = {});

private:
    Workers& m_workers;
};

} // namespace tidemark
