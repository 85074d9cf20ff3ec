#pragma once

#include "core/base/result.h"
#include "core/base/time.h"
#include "core/project/definition_edit.h"
#include "core/project/target/write_action.h"
#include "core/state/delivery/step.h"

namespace tidemark {

/// A dictionary, in the version that a row was mapped with.
struct DictionaryStamp {
    QString name;
    int version = 0;

    Json toJson() const;
    static std::vector<DictionaryStamp> listFrom(const Json& json);

    bool operator==(const DictionaryStamp&) const = default;
};

/// One attempt to bring one record's row to a target, and what the target answered.
struct DeliveryAttempt {
    /// Open is written before the call is made, so that a kill leaves a trace of it.
    enum class Outcome { Open, Accepted, Refused, Unknown, NotSent };

    qint64 id = 0;
    qint64 recordId = 0;
    /// Left out on the way to a table, which cannot use it.
    QString sourceId;
    qint64 batch = 0;
    Timestamp at;
    WriteAction action = WriteAction::Create;
    /// The idempotency key of the call that carries it.
    QString key;
    /// Whether that call may be made again unasked if its outcome is unknown.
    bool repeatable = false;
    /// The batch that brought the version which it was mapped from.
    qint64 versionBatch = 0;
    QByteArray body;
    qint64 digest = 0;
    std::vector<DictionaryStamp> dictionaries;
    /// What the id was until the target has accepted, and then what it is.
    QString targetId;
    Outcome outcome = Outcome::Open;
    Message answer;
    /// Only for a ledger.
    DeliverySteps steps;
    /// An earlier call with this very row got no clear answer. This is not stored.
    bool isRepeat = false;
    /// The target takes all calls with its key for one, so that an earlier one cannot land after it. Not stored either.
    bool isDeduplicated = false;
    /// The table's row under its new key was another of this strategy's records'. Not stored either.
    bool takesOver = false;
    /// For a ledger, and not stored: the strategy itself has disabled or voided the record there.
    bool wasDisabled = false;
    /// For a ledger, and not stored: the row is no longer wanted as it is, so this only asks whether it has arrived.
    bool isOvertaken = false;
    /// For a ledger, and not stored: it repeats a create, and none has yet shown that the ledger keeps its number.
    bool mayBeRenumbered = false;
    /// For a ledger, and not stored: the row of a lost create that a person has marked as arrived, until its record has
    /// been seen.
    QByteArray vouchedBody;
    /// Until it is stored: its body was read from its output in this very transaction.
    bool hasPresentBody = false;

    Json toJson() const;
};
inline constexpr Named<DeliveryAttempt::Outcome> attemptOutcomeNames[] = {
    {DeliveryAttempt::Outcome::Open, "open"},
    {DeliveryAttempt::Outcome::Accepted, "accepted"},
    {DeliveryAttempt::Outcome::Refused, "refused"},
    {DeliveryAttempt::Outcome::Unknown, "unknown"},
    {DeliveryAttempt::Outcome::NotSent, "not_sent"}};

/// What one strategy makes of one record, and how far that has got to its target. What is owed is derived from the
/// two, and so cannot be forgotten. The values of its enums are stored.
struct Output {
    /// What the mapping and the target's policies want. Keep is for a strategy with no target.
    enum class Wish { Keep, Send, Hold, Withdraw, Leave };
    /// What the target is known to have.
    enum class Presence { Absent, Live, Withdrawn };
    enum class Setback { None, Unanswered, InDoubt, Refused, Skipped };
    enum class State {
        Mapped,
        Excluded,
        Held,
        Waiting,
        Unanswered,
        InDoubt,
        Refused,
        Skipped,
        Sent,
        Withdrawn,
        Left,
        Braked
    };
    /// How far what is owed has got with the change brake, which first finds each row's risks and then weighs them all
    /// together. A Harmless row has none.
    enum class Clearance { Unassessed, Unweighed, Cleared, Braked, Harmless };

    /// A call that got no clear answer, and that may yet be carried out after a newer one.
    struct LateCall {
        static constexpr std::chrono::hours longestDelay{1};
        /// In the place of a row's digest, which is odd.
        static constexpr qint64 disabling = 2;
        /// In the place of `until`, for one that has made a second record: it is followed until that record is gone.
        static constexpr Timestamp untilMended{latestTime};

        Timestamp until;
        /// Of the row that it would leave in the target; 0 for several calls that differ.
        qint64 digest = 0;
    };

    /// The part that mapping decides.
    struct Mapped {
        Wish wish = Wish::Keep;
        /// The mapped row. Empty where it is held.
        QByteArray body;
        /// Of that row, and of the request bodies that carry it.
        qint64 digest = 0;
        /// Why it is held, withdrawn or left.
        Message reason;
        std::vector<DictionaryStamp> dictionaries;
    };

    qint64 recordId = 0;
    /// The batch that brought the version which was mapped.
    qint64 versionBatch = 0;
    Mapped mapped;

    Presence presence = Presence::Absent;
    /// Of the row that the target last accepted; 0 where that is not known.
    qint64 acceptedDigest = 0;
    QString targetId;
    Setback setback = Setback::None;
    /// The target's words on the setback.
    Message answer;
    /// Of its last call, while that has no answer.
    QString key;
    Clearance clearance = Clearance::Unassessed;
    /// The first that has changed the row since the target was last up to date.
    std::optional<DefinitionEdit> edit;
    std::optional<LateCall> lateCall;

    /// What would bring the target up to date.
    std::optional<WriteAction> owed() const;
    State state() const;
    /// Whether it waits, and has nothing more to do with the brake.
    bool isReady() const;
    /// Whether nothing is owed, and a late call may since have left the target with an older state.
    bool mayBeOverwritten() const;
    /// Why it is in that state, where there is more to say.
    Message why() const;

    /// A row that says something new gets another chance after a refusal or a skip. Gives whether it does.
    bool remap(Mapped fresh);
    /// Takes in how its last sending ended or, of one that is still Open, that a step of it is about to leave.
    void settle(const DeliveryAttempt& attempt);
    /// Stops waiting for the answer to its last call, so that what is wanted now is owed.
    void oweAgain();
    /// Not for a row that may have been created, where nothing is wanted that would put it right.
    bool canBeOwedAgain() const { return presence != Presence::Absent || mapped.wish == Wish::Send; }
    /// Takes it that the target does not have the row.
    void forgetTarget();

    /// Adds the members that a record's line of JSON has for it.
    void describeIn(Json& record) const;
};
inline constexpr Named<Output::State> outputStateNames[] = {
    {Output::State::Mapped, "mapped"},      {Output::State::Excluded, "excluded"},
    {Output::State::Held, "held"},          {Output::State::Braked, "braked"},
    {Output::State::Waiting, "waiting"},    {Output::State::Unanswered, "unanswered"},
    {Output::State::InDoubt, "in_doubt"},   {Output::State::Refused, "refused"},
    {Output::State::Skipped, "skipped"},    {Output::State::Sent, "sent"},
    {Output::State::Withdrawn, "disabled"}, {Output::State::Left, "left"}};

} // namespace tidemark
