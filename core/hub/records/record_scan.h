#pragma once

#include "core/hub/records/record_store.h"
#include "core/state/records/record_view.h"

#include <QTimeZone>

#include <stop_token>

namespace tidemark {

/// Answers what SQL alone cannot, by reading the records' own fields. It runs inside a transaction, reports its
/// progress, and fails once it is cancelled.
class RecordScan {
public:
    /// Times in the source's fields are in `zone`.
    RecordScan(Database& database, qint64 strategyId, const QTimeZone& zone, SharedProgress progress,
               std::stop_token stop);

    Result<std::vector<qint64>> ids(const RecordView& view);
    /// Among the records that the view's tests of other fields let through.
    Result<ValueCounts> values(RecordView view, const RecordField& field);
    /// The path of every value in the rows of up to `sample` records, which are spread evenly. 0 reads them all.
    Result<QStringList> sourcePaths(qint64 sample);

    /// Stops at the first failure of `visit`.
    Result<> forEach(const std::vector<qint64>& ids, const FieldReader& reader,
                     const std::function<Result<>(const Record&)>& visit);

private:
    RecordStore m_store;
    QTimeZone m_zone;
    SharedProgress m_progress;
    std::stop_token m_stop;
};

} // namespace tidemark
