#include "core/hub/db/writer_thread.h"

namespace tidemark {

std::future<Result<>> WriterThread::write(Work work)
{
    return m_thread.run([this, work = std::move(work)]() -> Result<> {
        if (!m_database) {
            TM_TRY(m_database, Database::open(m_hubPath));
        }
        return m_database->write([&] { work(*m_database); });
    });
}

void WriterThread::checkpoint()
{
    m_thread.run([this] { return m_database ? m_database->checkpoint() : Result<>(); });
}

} // namespace tidemark
