#pragma once

#include "core/connectors/sender.h"
#include "core/delivery/key_claims.h"
#include "core/delivery/row_handover.h"
#include "core/hub/delivery/create_feed.h"

#include <deque>

namespace tidemark {

/// Makes batches of the rows that a target is owed, and sees that no record overwrites or disables another's row.
/// Each function runs inside the caller's write transaction.
class BatchBuilder {
public:
    /// `only`, where given, are the records to keep to, in ascending order.
    BatchBuilder(Database& database, const DeliveryJob& job, const std::optional<std::vector<qint64>>& only);

    bool keepsTo(qint64 recordId) const { return !m_only || std::ranges::binary_search(*m_only, recordId); }
    /// The records in this state, of those that it keeps to.
    std::vector<qint64> recordsIn(Output::State state);
    qint64 countIn(Output::State state);

    /// Up to `most` ready rows after `cursor`, which moves on from 0. One that needs no call or must not have one comes
    /// with its outcome. Nothing once there are no more.
    std::optional<DeliveryBatch> next(WriteAction action, qint64& cursor, int most);

    /// The call that left this record unanswered, to be made again with the same key and rows. Where that cannot be
    /// done, the record is owed again or put in doubt, and the batch is empty.
    DeliveryBatch repeat(qint64 recordId);
    /// Lets the newer state of an unanswered record go, where the old call can do no harm by having arrived.
    void moveOnIfChanged(qint64 recordId);

private:
    std::vector<Output> waitingAfter(WriteAction action, qint64 cursor, int most);
    std::vector<Output> takeDue(int most);
    void resume(DeliveryAttempt& row);
    void putInOrder(std::vector<Output>& updates);

    Database& m_database;
    const Route& m_route;
    OutputStore m_outputs;
    CreateFeed m_creates;
    const std::optional<std::vector<qint64>>& m_only;
    RowHandover m_handover;
    std::optional<KeyClaims> m_claims;
    /// The updates that go next, in the order in which their keys become free, and all that have been among them.
    std::deque<qint64> m_due;
    QSet<qint64> m_ordered;
};

/// What is owed for these outputs, as the rows of a call with this key.
DeliveryBatch batchOf(Database& database, const Route& route, std::span<const Output> outputs, const QString& key);
/// Random, so that a row that comes back to an earlier state is not taken for a repeat.
QString newCallKey();

} // namespace tidemark
