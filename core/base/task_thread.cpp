#include "core/base/task_thread.h"

namespace tidemark {

TaskThread::TaskThread(std::function<void()> atEnd)
    : m_thread([this, atEnd = std::move(atEnd)](const std::stop_token& stop) {
          while (const std::function<void()> task = takeTask(stop))
              task();
          atEnd();
      })
{
}

void TaskThread::add(std::function<void()> task)
{
    const std::scoped_lock lock(m_mutex);
    m_tasks.push(std::move(task));
    m_hasTask.notify_one();
}

std::function<void()> TaskThread::takeTask(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    if (!m_hasTask.wait(lock, stop, [this] { return !m_tasks.empty(); }))
        return {};
    std::function<void()> task = std::move(m_tasks.front());
    m_tasks.pop();
    return task;
}

} // namespace tidemark
