#pragma once

#include "core/hub/db/database.h"
#include "core/state/reconcile/comparison.h"

namespace tidemark {

/// The comparisons that were carried through, with their rows.
class ComparisonStore {
public:
    explicit ComparisonStore(Database& database) : m_database(database) {}

    void addRow(qint64 batch, const ComparedRow& row);
    /// Makes its rows count, and drops the equal rows of the one before it with the same sides.
    void finish(const Comparison& comparison);
    /// The rows of the strategy's comparisons that never finished or, with `all`, of every one.
    void dropRows(qint64 strategyId, bool all);
    /// For a new target: all that was compared, accepted or paired.
    void forget(qint64 strategyId);

    Result<Comparison> load(qint64 batch);
    std::optional<Run> lastRun(qint64 strategyId);
    /// Newest first, without their causes and fields.
    std::vector<Comparison> list(qint64 strategyId, int limit);
    std::vector<RowMark> marks(qint64 batch, const RowChoice& choice);
    std::optional<ComparedRow> row(qint64 batch, qint64 position);
    /// For each choice of sides whose newest comparison found the record different: that run, and the row.
    std::vector<std::pair<Run, ComparedRow>> driftOf(qint64 strategyId, qint64 recordId);

    /// Accepts the difference, in this comparison and in later ones; with no note, takes that back.
    void setNote(const Run& run, ComparedRow row, const std::optional<QString>& note);
    std::optional<QString> noteFor(qint64 strategyId, const ComparedRow& row);

    /// With an empty key, takes it back. Gives whether that changed anything.
    bool setPartner(qint64 strategyId, qint64 recordId, const QString& key);
    QHash<qint64, QString> partners(qint64 strategyId);

private:
    Result<Comparison> outline(qint64 batch);

    Database& m_database;
};

} // namespace tidemark
