#pragma once

#include "core/hub/delivery/output_store.h"

#include <future>

namespace tidemark {

/// Gives a delivery its waiting creates, a batch to a transaction. After a large batch, another thread reads the next
/// meanwhile. The caller must not change a create that it has not been given yet; anyone else may.
class CreateFeed {
public:
    CreateFeed(Database& database, qint64 strategyId) : m_database(database), m_strategy(strategyId) {}

    /// As OutputStore::waiting().
    std::vector<Output> after(qint64 recordId, int limit);

private:
    struct Request {
        qint64 afterRecord = 0;
        int limit = 0;
        /// It differs once another connection has committed.
        qint64 hubVersion = 0;

        bool operator==(const Request&) const = default;
    };

    Database& m_database;
    qint64 m_strategy;
    Request m_expected;
    std::future<Result<std::vector<Output>>> m_readAhead;
};

} // namespace tidemark
