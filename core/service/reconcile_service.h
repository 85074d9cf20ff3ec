#pragma once

#include "core/project/target/reconcile_rules.h"
#include "core/reconcile/file_preview.h"
#include "core/service/run_service.h"
#include "core/state/reconcile/comparison.h"
#include "core/state/reconcile/live_comparison.h"

namespace tidemark {

/// The runs that one repair made, as far as it got.
struct RepairOutcome {
    Run repair;
    std::optional<Run> delivery;
    /// The comparison afterwards.
    std::optional<Run> comparison;

    /// The last of them, which is the one that failed if any did.
    const Run& last() const { return comparison ? *comparison : delivery ? *delivery : repair; }
};

/// What the rules of a comparison can name.
struct RuleChoices {
    ReconcileRules rules;
    QStringList fields;
    /// Of the file or the target, as it was last read.
    QStringList columns;
    QStringList dictionaries;
};

/// Compares a strategy's records with other sides, keeps the results, and repairs what they show.
class ReconcileService {
public:
    ReconcileService(Workers& workers, Secrets& secrets) : m_workers(workers), m_secrets(secrets) {}

    /// Gives the run however it ended. One that is done has a Comparison under its batch number.
    Task<Run> compare(const QString& strategy, const Against& against, const RunObserver& observer = {});
    /// Shows how compare() would read a file and pair its columns. It stores nothing.
    Task<FilePreview> previewFile(const QString& strategy, const Against& against);
    /// Newest first.
    Task<std::vector<Comparison>> history(const QString& strategy, int limit);
    Task<Comparison> load(qint64 batch);
    Task<std::vector<RowMark>> marks(qint64 batch, const RowChoice& choice);
    Task<std::vector<ComparedRow>> rows(qint64 batch, const std::vector<qint64>& positions);
    Task<qint64> exportReport(qint64 batch, const RowChoice& choice, const QString& path);

    Task<RuleChoices> ruleChoices(const QString& strategy, const Against& against);
    Task<> saveRules(const QString& strategy, const ReconcileRules& rules);
    /// Accepts the differences among these rows or, with no note, takes that back. Gives how many it applied to.
    Task<qint64> setNote(qint64 batch, const RowChoice& choice, const std::optional<QString>& note);
    /// Accepts the partners suggested for these rows, or forgets accepted ones, for the comparisons to come.
    Task<qint64> setPartners(qint64 batch, const RowChoice& choice, bool accepts);

    Task<RepairPlan> plan(const RepairRequest& request);
    /// Repairs, delivers what that has made owed, and compares again.
    Task<RepairOutcome> repair(const RepairRequest& request, const RunObserver& observer = {});

    /// Reads one record from its source again, in a few calls.
    Task<Run> pullRecord(const QString& strategy, qint64 recordId);
    /// Compares one record with its source and its target as they are now, in a few calls. It stores nothing.
    Task<LiveComparison> compareRecord(const QString& strategy, qint64 recordId);

private:
    Workers& m_workers;
    Secrets& m_secrets;
};

} // namespace tidemark
