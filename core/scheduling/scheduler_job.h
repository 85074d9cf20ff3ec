#pragma once

#include "core/state/status.h"
#include "core/workspace/workers.h"

#include <map>

namespace tidemark {

/// Takes what a scheduler has to say, on the scheduler's thread.
using SchedulerLog = std::function<void(const Message&)>;

/// One of the things that a scheduler sees to. It is called on one thread, and leaves whatever waits to the workers.
class SchedulerJob {
public:
    virtual ~SchedulerJob() = default;

    /// Stores what its finished tasks have come to.
    virtual Result<> collect(Database& database) = 0;
    virtual Result<> perform(Database& database, const WorkspaceStatus& overall) = 0;
    virtual bool hasTasks() const = 0;
    virtual bool hasFinishedTask() const = 0;
};

/// A job with at most one task under way for each strategy or channel.
template <typename Purpose, typename Outcome>
class JobWithTasks : public SchedulerJob {
public:
    Result<> collect(Database& database) final
    {
        for (auto it = m_tasks.begin(); it != m_tasks.end();) {
            if (!it->second.task.isFinished()) {
                ++it;
                continue;
            }
            TM_CHECK(
                database.write([&] { settle(database, it->first, it->second.purpose, it->second.task.result()); }));
            it = m_tasks.erase(it);
        }
        return {};
    }

    bool hasTasks() const final { return !m_tasks.empty(); }
    bool hasFinishedTask() const final
    {
        return std::ranges::any_of(m_tasks, [](const auto& entry) { return entry.second.task.isFinished(); });
    }

protected:
    struct UnderWay {
        Purpose purpose;
        Task<Outcome> task;
    };

    /// Inside a transaction. Its strategy or channel may have been removed meanwhile.
    virtual void settle(Database& database, qint64 id, const Purpose& purpose, const Result<Outcome>& outcome) = 0;

    std::map<qint64, UnderWay> m_tasks;
};

} // namespace tidemark
