#pragma once

#include "core/base/task_thread.h"
#include "core/hub/db/database.h"

namespace tidemark {

/// A thread with a connection of its own, which commits to a hub while its caller goes on. Its destructor waits for
/// all that it was given.
class WriterThread {
public:
    using Work = std::function<void(Database&)>;

    explicit WriterThread(QString hubPath) : m_hubPath(std::move(hubPath)) {}

    /// As Database::write(), after the writes that were given before. `work` must use only the Database that it gets.
    /// An exception from it undoes the write, and comes back as a failure.
    std::future<Result<>> write(Work work);
    /// As Database::checkpoint(), after those writes. Should it fail, the log keeps the pages for the next one.
    void checkpoint();

private:
    QString m_hubPath;
    /// Opened, used and closed only by the thread.
    std::unique_ptr<Database> m_database;
    TaskThread m_thread{[this] { m_database.reset(); }};
};

} // namespace tidemark
