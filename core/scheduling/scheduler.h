#pragma once

#include "core/base/file_lock.h"
#include "core/scheduling/scheduler_job.h"

#include <thread>

namespace tidemark {

/// Keeps a workspace's schedules and raises its alerts, while no other process does. All that it must remember is in
/// the hub, so any other can take over.
class Scheduler {
public:
    explicit Scheduler(Workers& workers) : m_workers(workers) {}

    /// Before it starts. Jobs take their turn in this order, and each is made with the scheduler's log as its last
    /// argument.
    template <typename Kind, typename... Arguments>
    Kind& addJob(Arguments&... arguments)
    {
        return static_cast<Kind&>(*m_jobs.emplace_back(std::make_unique<Kind>(m_workers, arguments..., m_log)));
    }

    /// Goes on in a thread of its own until the workers are asked to stop. It stands by while another schedules.
    void start(SchedulerInfo::Program program, const SchedulerLog& log = {});
    /// Once the workers have been asked to stop: waits until it has stored what its last tasks came to.
    void join() { m_thread = {}; }
    /// In place of start(): does all that is due now, and waits for it with the event loop running. Fails with Busy
    /// where another schedules.
    Result<> runWhatIsDue(const SchedulerLog& log = {});

private:
    Result<> takeCharge(SchedulerInfo::Program program);
    Result<> collect(Database& database);
    Result<> tick(Database& database);
    void keepTicking(SchedulerInfo::Program program);
    bool anyJob(bool (SchedulerJob::*test)() const) const;

    Workers& m_workers;
    SchedulerLog m_log;
    std::vector<std::unique_ptr<SchedulerJob>> m_jobs;
    std::optional<FileLock> m_lock;
    std::jthread m_thread;
};

} // namespace tidemark
