#include "core/hub/db/writer_thread.h"

namespace tidemark {

WriterThread::WriterThread(const QString& hubPath)
    : m_thread([this, hubPath](const std::stop_token& stop) {
          const Opened database = Database::open(hubPath);
          while (std::optional<Task> task = takeTask(stop))
              (*task)(database);
      })
{
}

std::future<Result<>> WriterThread::write(std::function<void(Database&)> work)
{
    Task task([work = std::move(work)](const Opened& opened) {
        return opened.and_then([&](const auto& database) { return database->write([&] { work(*database); }); });
    });
    std::future<Result<>> outcome = task.get_future();
    const std::scoped_lock lock(m_mutex);
    m_tasks.push(std::move(task));
    m_hasTask.notify_one();
    return outcome;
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
