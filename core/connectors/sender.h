#pragma once

#include "core/state/delivery/output.h"

namespace tidemark {

/// The rows of one call or statement. They have one action and one key.
using DeliveryBatch = std::vector<DeliveryAttempt>;

/// How a batch ended.
struct Receipt {
    /// Whether the strategy's rules fit the reply. One that LacksField has nothing where they look for success.
    enum class Clarity { Clear, LacksField, LacksId, NeedsRule };
    /// What a ledger has done with the number of a record that it has created.
    enum class Numbering { Unseen, Kept, Changed };

    /// Each with its outcome, the target's answer and, where it was accepted, the target's id.
    DeliveryBatch rows;
    /// Why no more should be sent in this run.
    std::optional<Error> halt;
    /// The target refused the call and did not say for which row.
    bool isRefusedWhole = false;
    /// It cannot have stored any of the rows before it did.
    bool isUnread = false;
    /// A deletion counts as accepted only because the target has no such row.
    bool findsNoRow = false;
    Clarity clarity = Clarity::Clear;
    /// It was refused in a way that may be no fault of its rows, as for an unknown path or a missing permission.
    bool isSuspect = false;
    /// Its one row is still Open. Once that row's steps are committed it is to be started again, and its last step
    /// leaves.
    bool isUnfinished = false;
    /// The id of the ledger's record that has its one row's number, where that row was refused for it.
    QString foundId;
    Numbering numbering = Numbering::Unseen;
    /// The record that a person has named for its one row is not that row's.
    bool disownsRecord = false;
    /// Why no more rows should be sent with its action, in any run, until a person has looked.
    std::optional<Error> stop;

    void endAll(DeliveryAttempt::Outcome outcome, const Message& answer)
    {
        for (DeliveryAttempt& row : rows) {
            row.outcome = outcome;
            row.answer = answer;
        }
    }
};

/// Sends batches to a target, for one run. It knows nothing of the hub.
class Sender {
public:
    virtual ~Sender() = default;

    virtual int callsAtOnce() const = 0;
    /// Fails where a call that writes nothing shows the target to be down.
    virtual Result<> probe() { return {}; }
    virtual void start(DeliveryBatch batch) = 0;
    /// Waits for the oldest batch that was started.
    virtual Receipt finish() = 0;
    /// For a ledger: those of a row's unanswered calls whose effect shows where the output does not expect it. Each
    /// has just the step that has arrived, and the id of the record that shows it. Nothing is written.
    virtual Result<DeliveryBatch> findLateArrivals(const Output& /*output*/, const DeliveryBatch& /*unanswered*/)
    {
        return DeliveryBatch();
    }
};

} // namespace tidemark
