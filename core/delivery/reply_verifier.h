#pragma once

#include "core/delivery/batch_builder.h"
#include "core/hub/delivery/trial_store.h"
#include "core/sync/journal.h"

namespace tidemark {

/// Checks that a target's replies are what the strategy takes them for, and stops a request whose are not. Each
/// function runs inside the caller's write transaction.
class ReplyVerifier {
public:
    ReplyVerifier(Database& database, const Route& route, Journal& journal);

    /// Until then, that request's calls go one at a time.
    bool hasPassed(WriteAction action) { return m_trials.hasPassed(action); }
    /// Before its rows are settled. It may find that they are not accepted after all.
    void examine(Receipt& receipt);

private:
    void examineVisit(Receipt& receipt);
    void doubtUnansweredCreates();
    bool refuseSharedRecord(Receipt& receipt);
    void nameHolder(Receipt& receipt);
    bool isSureToNameRows();
    std::optional<Error> faultOfRules(const Receipt& receipt);
    std::optional<Error> faultOfId(const DeliveryAttempt& row);

    Database& m_database;
    const TargetRules& m_target;
    qint64 m_strategy;
    Journal& m_journal;
    OutputStore m_outputs;
    TrialStore m_trials;
};

} // namespace tidemark
