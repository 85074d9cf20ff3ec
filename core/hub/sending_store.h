#pragma once

#include "core/hub/database.h"
#include "core/model/output.h"

namespace tidemark {

/// The log of every row that one strategy has sent, and of what its target answered.
class SendingStore {
public:
    SendingStore(Database& database, qint64 strategyId) : m_database(database), m_strategy(strategyId) {}

    /// Returns its id.
    qint64 add(const Sending& sending);
    /// Stores its outcome, and what follows from that for its row.
    void settle(const Sending& sending);
    /// Settles the open ones as unknown. Only for the holder of the strategy's lock, who knows that none is under way.
    void settleAbandoned();

    /// Newest first.
    std::vector<Sending> ofRecord(qint64 recordId);
    /// The rows of the last call that carried this record, in their order.
    std::vector<Sending> lastCallOf(qint64 recordId);
    std::optional<Sending> lastAccepted(qint64 recordId);

private:
    Database& m_database;
    qint64 m_strategy;
};

} // namespace tidemark
