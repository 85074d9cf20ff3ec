#pragma once

#include "core/scheduling/scheduler_job.h"
#include "core/state/maintenance/retention.h"

namespace tidemark {

/// Prunes the hub once a day. A task's purpose is the time at which it began.
class RetentionJob final : public JobWithTasks<Instant, Storage> {
public:
    RetentionJob(Workers& workers, const SchedulerLog& log) : m_workers(workers), m_log(log) {}

    Result<> perform(Database& database, const WorkspaceStatus& overall) override;

private:
    void settle(Database& database, qint64 id, const Instant& began, const Result<Storage>& pruned) override;

    Workers& m_workers;
    const SchedulerLog& m_log;
};

} // namespace tidemark
