#pragma once

#include "core/hub/db/database.h"
#include "core/state/records/run.h"

namespace tidemark {

/// The history of runs. A running one's row is also how other processes watch and cancel it.
class RunStore {
public:
    explicit RunStore(Database& database) : m_database(database) {}

    /// Returns the new batch number.
    qint64 begin(qint64 strategyId, RunKind kind, Timestamp now, const RunTrigger& trigger = {});
    /// For the holder of the strategy's lock: begins a run, after marking the one that a kill may have left.
    Result<Run> start(qint64 strategyId, RunKind kind, Timestamp now, const RunTrigger& trigger = {});
    void save(const Run& run);

    Result<Run> run(qint64 batch);
    std::vector<Run> list(const RunFilter& filter);
    /// Of each kind, the last and the last that ended by itself. Newest first.
    std::vector<Run> latest(qint64 strategyId);
    /// The due time of the last run that kept its schedule.
    std::optional<Instant> lastOnTime(qint64 strategyId);

    /// The strategies that have a run marked as running.
    std::vector<qint64> runningStrategies();
    /// Only for the holder of the strategy's lock, who knows that no run is alive. Calls that one left open count as
    /// unanswered.
    void markInterrupted(qint64 strategyId);
    /// Whether there was a run to ask.
    bool requestCancel(qint64 strategyId);
    bool isCancelRequested(qint64 strategyId);

private:
    Database& m_database;
};

} // namespace tidemark
