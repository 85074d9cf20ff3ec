#pragma once

#include "core/hub/db/database.h"
#include "core/state/delivery/output.h"

namespace tidemark {

/// The log of every row that one strategy has sent, and of what its target answered.
class AttemptStore {
public:
    AttemptStore(Database& database, qint64 strategyId) : m_database(database), m_strategy(strategyId) {}

    /// Returns its id.
    qint64 add(const DeliveryAttempt& attempt);
    /// Stores its outcome or, while it is Open, its steps, and what follows from that for its row.
    void settle(const DeliveryAttempt& attempt);
    /// Adds and settles an entry for what was learnt or decided without a call, so that the record's story has it.
    void note(DeliveryAttempt entry, Timestamp at, DeliveryAttempt::Outcome outcome, const Message& what);
    /// Settles the open ones as unknown. Only for the holder of the strategy's lock, who knows that none is under way.
    void settleAbandoned();

    /// Newest first.
    std::vector<DeliveryAttempt> ofRecord(qint64 recordId);
    /// The rows of the last call that carried this record, in their order.
    std::vector<DeliveryAttempt> lastCallOf(qint64 recordId);
    std::optional<DeliveryAttempt> lastAccepted(qint64 recordId);
    bool hasCreatedOthersInLedger(qint64 recordId);
    /// The creates that tests sent, that the target did not refuse, and that nothing has followed.
    std::vector<DeliveryAttempt> testedCreates();
    /// Tests have sent rows, and nothing else has.
    bool hasOnlyTested();

private:
    Database& m_database;
    qint64 m_strategy;
};

} // namespace tidemark
