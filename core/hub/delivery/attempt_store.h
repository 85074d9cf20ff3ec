#pragma once

#include "core/hub/db/database.h"
#include "core/state/delivery/output.h"

namespace tidemark {

/// The log of every row that one strategy has sent, and of what its target answered. While the row's output has the
/// body that was sent, the log has 0 in its place. OutputStore copies it there before it is overwritten.
class AttemptStore {
public:
    AttemptStore(Database& database, qint64 strategyId) : m_database(database), m_strategy(strategyId) {}

    /// As Open ones. Gives each its id.
    void add(std::span<DeliveryAttempt> attempts);
    /// Stores each one's outcome or, while it is Open, its steps, and what follows from that for its row. No two are
    /// of one record.
    void settle(std::span<const DeliveryAttempt> attempts);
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
    /// As settleOne() for each, in a few statements.
    void settlePlain(std::span<const DeliveryAttempt> attempts);
    void settleOne(const DeliveryAttempt& attempt);
    void settleOutput(const DeliveryAttempt& attempt);

    Database& m_database;
    qint64 m_strategy;
};

} // namespace tidemark
