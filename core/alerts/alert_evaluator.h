#pragma once

#include "core/scheduling/scheduler_job.h"

namespace tidemark {

class RunStarter;
class Secrets;
struct AlertInputs;

/// Applies the alert rules, checks silent sources, and queues what people are to be told. A task's purpose is the time
/// at which it began.
class AlertEvaluator final : public JobWithTasks<Instant, SourceCheck> {
public:
    AlertEvaluator(Workers& workers, Secrets& secrets, const RunStarter& starter, const SchedulerLog& log)
        : m_workers(workers), m_secrets(secrets), m_starter(starter), m_log(log)
    {
    }

    Result<> perform(Database& database, const WorkspaceStatus& overall) override;

private:
    AlertInputs inputsOf(Database& database, const StrategyStatus& status, const WorkspaceStatus& overall);
    void settle(Database& database, qint64 id, const Instant& began, const Result<SourceCheck>& check) override;

    Workers& m_workers;
    Secrets& m_secrets;
    const RunStarter& m_starter;
    const SchedulerLog& m_log;
    /// By strategy, since when one run has followed another.
    std::map<qint64, Instant> m_busySince;
};

} // namespace tidemark
