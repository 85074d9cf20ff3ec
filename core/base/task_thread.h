#pragma once

#include "core/base/guarded.h"

#include <condition_variable>
#include <future>
#include <mutex>
#include <queue>
#include <thread>

namespace tidemark {

/// A thread that does tasks in their order, for what must be used by one thread alone, such as a connection of QtSql's.
/// Its destructor waits for all that it was given.
class TaskThread {
public:
    /// `atEnd` is the last thing that the thread does.
    explicit TaskThread(std::function<void()> atEnd);

    /// `work` gives a Result. An exception from it comes back as a failure, since callers also wait in destructors.
    template <typename Work>
    auto run(Work work)
    {
        using Task = std::packaged_task<std::invoke_result_t<Work>()>;
        const auto task = std::make_shared<Task>([work = std::move(work)] { return guarded(work); });
        auto outcome = task->get_future();
        add([task] { (*task)(); });
        return outcome;
    }

private:
    void add(std::function<void()> task);
    /// Waits for one. It is empty once the queue is, and the thread is to stop.
    std::function<void()> takeTask(const std::stop_token& stop);

    std::mutex m_mutex;
    std::condition_variable_any m_hasTask;
    std::queue<std::function<void()>> m_tasks;
    std::jthread m_thread;
};

} // namespace tidemark
