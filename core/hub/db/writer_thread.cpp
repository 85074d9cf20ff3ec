#include "core/hub/db/writer_thread.h"

#include "core/base/guarded.h"

namespace tidemark {

WriterThread::WriterThread(QString hubPath)
    : m_hubPath(std::move(hubPath)), m_thread([this](const std::stop_token& stop) {
          while (std::optional<Task> task = takeTask(stop))
              (*task)();
          m_database.reset();
      })
{
}

std::future<Result<>> WriterThread::write(Work work)
{
    Task task([this, work = std::move(work)] { return commit(work); });
    std::future<Result<>> outcome = task.get_future();
    const std::scoped_lock lock(m_mutex);
    m_tasks.push(std::move(task));
    m_hasTask.notify_one();
    return outcome;
}

Result<> WriterThread::commit(const Work& work)
{
    // An exception must not come out of the future, since callers also wait for it in their destructors.
    return guarded([&]() -> Result<> {
        if (!m_database) {
            TM_TRY(m_database, Database::open(m_hubPath));
        }
        return m_database->write([&] { work(*m_database); });
    });
}

std::optional<WriterThread::Task> WriterThread::takeTask(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    if (!m_hasTask.wait(lock, stop, [this] { return !m_tasks.empty(); }))
        return std::nullopt;
    Task task = std::move(m_tasks.front());
    m_tasks.pop();
    return task;
}

} // namespace tidemark
