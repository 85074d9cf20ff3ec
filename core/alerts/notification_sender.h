#pragma once

#include "core/scheduling/scheduler_job.h"

namespace tidemark {

class Secrets;

/// Sends the notifications that wait, tries the failed ones again, and calls each heartbeat once a minute. A task gives
/// how many of its notifications went.
class NotificationSender final : public JobWithTasks<std::vector<Notification>, std::size_t> {
public:
    NotificationSender(Workers& workers, Secrets& secrets, const SchedulerLog& log)
        : m_workers(workers), m_secrets(secrets), m_log(log)
    {
    }

    Result<> perform(Database& database, const WorkspaceStatus& overall) override;

private:
    void settle(Database& database, qint64 id, const std::vector<Notification>& offered,
                const Result<std::size_t>& sent) override;

    Workers& m_workers;
    Secrets& m_secrets;
    const SchedulerLog& m_log;
};

/// Makes one call on the calling thread, and gives how many of the events it told of.
Result<std::size_t> notify(Workers& workers, const Secrets& secrets, const AlertChannel& channel,
                           const std::vector<AlertEvent>& events);

} // namespace tidemark
