#pragma once

#include "core/scheduling/planner.h"
#include "core/scheduling/scheduler_job.h"

namespace tidemark {

class Secrets;

/// Starts the runs whose time has come.
class RunStarter final : public JobWithTasks<Plan::Start, Run> {
public:
    RunStarter(Workers& workers, Secrets& secrets, const SchedulerLog& log)
        : m_workers(workers), m_secrets(secrets), m_log(log)
    {
    }

    Result<> perform(Database& database, const WorkspaceStatus& overall) override;
    bool isAtWork(qint64 strategyId) const { return m_tasks.contains(strategyId); }

private:
    Task<Run> launch(const Plan::Start& start);
    void settle(Database& database, qint64 id, const Plan::Start& start, const Result<Run>& run) override;

    Workers& m_workers;
    Secrets& m_secrets;
    const SchedulerLog& m_log;
};

} // namespace tidemark
