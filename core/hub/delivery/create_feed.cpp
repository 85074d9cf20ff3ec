#include "core/hub/delivery/create_feed.h"

#include "core/hub/db/read_aside.h"

namespace tidemark {

std::vector<Output> CreateFeed::after(qint64 recordId, int limit)
{
    // Above the size of a run's first batch, which says nothing of the next one's.
    constexpr std::size_t leastWorthAThread = 2000;
    const auto read = [strategy = m_strategy](Database& database, const Request& request) {
        return OutputStore(database, strategy).waiting(WriteAction::Create, request.afterRecord, request.limit);
    };
    const Request request{recordId, limit, m_database.integer("PRAGMA data_version")};
    std::vector<Output> batch;
    if (m_readAhead.valid())
        batch = m_readAhead.get().value_or(std::vector<Output>());
    if (batch.empty() || request != m_expected)
        batch = read(m_database, request);
    if (batch.size() >= leastWorthAThread) {
        m_expected = {batch.back().recordId, limit, request.hubVersion};
        m_readAhead = readAside(m_database, [read, next = m_expected](Database& aside) { return read(aside, next); });
    }
    return batch;
}

} // namespace tidemark
