#pragma once

#include "core/hub/db/database.h"

#include <condition_variable>
#include <future>
#include <mutex>
#include <queue>
#include <thread>

namespace tidemark {

/// A thread with a connection of its own, which commits to a hub while its caller goes on. Its destructor waits for
/// all that it was given.
class WriterThread {
public:
    explicit WriterThread(const QString& hubPath);

    /// As Database::write(), after the writes that were given before. `work` must use only the Database that it gets.
    std::future<Result<>> write(std::function<void(Database&)> work);

private:
    using Opened = Result<std::unique_ptr<Database>>;
    using Task = std::packaged_task<Result<>(const Opened&)>;

    /// Waits for one. There is none once the queue is empty and the thread is to stop.
    std::optional<Task> takeTask(const std::stop_token& stop);

    std::mutex m_mutex;
    std::condition_variable_any m_hasTask;
    std::queue<Task> m_tasks;
    std::jthread m_thread;
};

} // namespace tidemark
