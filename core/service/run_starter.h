#pragma once

#include "core/service/duty.h"
#include "core/service/reconcile_service.h"
#include "core/watch/planner.h"

namespace tidemark {

/// Starts the runs whose time has come.
class RunStarter final : public DutyWithTasks<Plan::Start, Run> {
public:
    RunStarter(Workers& workers, Secrets& secrets, const SchedulerLog& log)
        : m_workers(workers), m_runs(workers, secrets), m_comparisons(workers, secrets), m_log(log)
    {
    }

    Result<> perform(Database& database, const Survey& survey) override;
    bool isAtWork(qint64 strategyId) const { return m_tasks.contains(strategyId); }

private:
    Task<Run> launch(const Plan::Start& start, const Project& project);
    void settle(Database& database, qint64 id, const Plan::Start& start, const Result<Run>& run) override;

    Workers& m_workers;
    RunService m_runs;
    ReconcileService m_comparisons;
    const SchedulerLog& m_log;
};

} // namespace tidemark
