#pragma once

#include "core/hub/records/match_store.h"
#include "core/hub/records/record_store.h"

#include <QTimeZone>

#include <stop_token>

namespace tidemark {

/// Answers what SQL alone cannot, by reading the records' own fields. It runs inside a transaction, reports its
/// progress, and fails once it is cancelled.
class RecordScan {
public:
    using Visitor = std::function<Result<>(const Record&)>;

    /// Times in the source's fields are in `zone`.
    RecordScan(Database& database, qint64 strategyId, const QTimeZone& zone, SharedProgress progress,
               std::stop_token stop);

    Result<std::vector<qint64>> ids(const RecordView& view);
    /// After ids(): what it has found for a saved view, where that took long enough to be worth keeping.
    const std::optional<Matches>& freshMatches() const { return m_freshMatches; }
    /// Among the records of that view.
    Result<ValueCounts> values(RecordView view, const RecordField& field);
    /// The path of every value in the rows of up to `sample` records, which are spread evenly. 0 reads them all.
    Result<QStringList> sourcePaths(qint64 sample);

    /// Stops at the first failure of `visit`.
    Result<> forEach(std::span<const qint64> ids, const FieldReader& reader, const Visitor& visit);

private:
    /// The bytes to sort by, and the record.
    using Hits = std::vector<std::pair<std::string, qint64>>;
    /// Gives the bytes to sort a record by, or nothing to leave it out. Two threads call it at once.
    using Judge = std::function<std::optional<std::string>(qint64 id, const std::vector<QStringList>& values)>;

    Result<std::vector<qint64>> idsAmong(const RecordView& view, const RecordSet* allowed);
    Result<RecordSet> matchesOf(const std::vector<FieldTest>& tests);
    Result<RecordSet> unsortedMatchesOf(RecordView view);
    bool passes(const std::vector<FieldTest>& tests, const std::vector<QStringList>& values) const;
    /// Of many records, it gives half to a second connection, on another thread.
    Result<Hits> sift(std::vector<qint64> ids, const FieldReader& reader, const Judge& judge);
    Result<> walk(RecordStore& store, std::span<const qint64> ids, const FieldReader& reader,
                  const Visitor& visit) const;

    Database& m_database;
    qint64 m_strategy;
    RecordStore m_store;
    std::optional<Matches> m_freshMatches;
    QTimeZone m_ownZone = QTimeZone::systemTimeZone();
    QTimeZone m_zone;
    SharedProgress m_progress;
    std::stop_token m_stop;
};

} // namespace tidemark
