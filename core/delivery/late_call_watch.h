#pragma once

#include "core/connectors/sender.h"
#include "core/delivery/delivery_job.h"
#include "core/hub/delivery/attempt_store.h"
#include "core/hub/delivery/output_store.h"
#include "core/sync/journal.h"

namespace tidemark {

/// Sees to the rows for which a call got no response, and may yet be carried out after a newer one. Other people write
/// to a ledger too, so its rows go again only where the record shows the late call. Any other target's go again unseen.
class LateCallWatch {
public:
    LateCallWatch(Database& database, const Route& route, Sender& sender, Journal& journal, Timestamp now);

    /// `isIncluded` says which records this run keeps to.
    Result<> follow(const std::function<bool(qint64 recordId)>& isIncluded);

private:
    Result<> lookAt(const Output& output);
    void takeIn(DeliveryAttempt arrival);
    void reportTwin(const Output& output, const DeliveryAttempt& twin);
    void assumeOverwritten(Output output);
    void putInDoubt(DeliveryAttempt row, const Message& why);
    void endWatch(qint64 recordId);
    DeliveryBatch unansweredCallsOf(qint64 recordId);

    Database& m_database;
    const LedgerRules* m_ledger;
    Sender& m_sender;
    Journal& m_journal;
    Timestamp m_now;
    OutputStore m_outputs;
    AttemptStore m_log;
};

} // namespace tidemark
