#pragma once

#include "core/scheduling/scheduler_job.h"

namespace tidemark {

class RunStarter;
class Secrets;

/// Pulls cannot see a deletion. So once a day, after a pull, this compares the source's count with the hub's, and
/// validates where they differ. A task's purpose is the time at which it began, and it gives its validation, if any.
class DailyCount final : public JobWithTasks<Instant, std::optional<Run>> {
public:
    DailyCount(Workers& workers, Secrets& secrets, const RunStarter& starter, const SchedulerLog& log)
        : m_workers(workers), m_secrets(secrets), m_starter(starter), m_log(log)
    {
    }

    Result<> perform(Database& database, const WorkspaceStatus& overall) override;

private:
    void settle(Database& database, qint64 id, const Instant& began, const Result<std::optional<Run>>& run) override;

    Workers& m_workers;
    Secrets& m_secrets;
    const RunStarter& m_starter;
    const SchedulerLog& m_log;
    /// By strategy, the last pull after which a count was tried. One that failed waits for the next.
    std::map<qint64, qint64> m_triedAfter;
};

} // namespace tidemark
