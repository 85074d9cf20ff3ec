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
    using Work = std::function<void(Database&)>;

    explicit WriterThread(QString hubPath);

    /// As Database::write(), after the writes that were given before. `work` must use only the Database that it gets.
    /// An exception from it undoes the write, and comes back as a failure.
    std::future<Result<>> write(Work work);

private:
    using Task = std::packaged_task<Result<>()>;

    Result<> commit(const Work& work);
    /// Waits for one. There is none once the queue is empty and the thread is to stop.
    std::optional<Task> takeTask(const std::stop_token& stop);

    QString m_hubPath;
    /// Opened, used and closed only by the thread.
    std::unique_ptr<Database> m_database;
    std::mutex m_mutex;
    std::condition_variable_any m_hasTask;
    std::queue<Task> m_tasks;
    std::jthread m_thread;
};

} // namespace tidemark
