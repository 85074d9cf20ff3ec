#pragma once

#include "core/delivery/reply_verifier.h"
#include "core/hub/delivery/attempt_store.h"
#include "core/hub/delivery/revival_store.h"
#include "core/hub/records/record_set.h"

#include <deque>

namespace tidemark {

/// Keeps a sender busy. Every batch, and every step of one, is committed before it leaves and its receipt afterwards,
/// so that a kill at any moment leaves a trace of each call that may have been made.
class Dispatcher {
public:
    /// Called inside a write transaction. Gives nothing at the end.
    using Supply = std::function<std::optional<DeliveryBatch>()>;

    Dispatcher(Database& database, const Route& route, Sender& sender, Journal& journal,
               const CallEnvironment& environment);

    /// Whether a batch may leave before those that were made earlier are settled.
    enum class Overlap { Allowed, Forbidden };

    /// Returns with nothing under way, also when it fails because the run has to stop.
    Result<> send(const Supply& supply, Overlap overlap);
    /// From now on the rows are those that failed before, so a streak of failures says nothing of the target.
    void expectTrouble() { m_watchesStreaks = false; }

private:
    std::vector<DeliveryBatch> load(const Supply& supply, int room);
    void take(Receipt receipt);
    void halve(Receipt& receipt);
    void keepInDoubt(Receipt& receipt) const;
    void settle(const DeliveryBatch& rows);
    void noteRevivals(const DeliveryBatch& rows);
    void watch(const Receipt& receipt);

    const TargetRules& m_target;
    Sender& m_sender;
    Journal& m_journal;
    const CallEnvironment& m_environment;
    AttemptStore m_log;
    ReplyVerifier m_verifier;
    OutputStore m_outputs;
    RevivalStore m_revivals;
    bool m_carriesState;
    /// Whether the store has any rows, once it has been asked.
    std::optional<bool> m_hasRevivals;
    /// The halves of batches that were refused whole.
    std::deque<DeliveryBatch> m_halves;
    RecordSet m_settled;
    RecordSet m_accepted;
    std::optional<Error> m_halt;
    bool m_isAnswering = false;
    /// The last call that left is the first of its request.
    bool m_isOnTrial = false;
    bool m_watchesStreaks = true;
    int m_streak = 0;
};

} // namespace tidemark
