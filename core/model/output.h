#pragma once

#include "core/base/json.h"
#include "core/base/names.h"
#include "core/base/result.h"
#include "core/base/time.h"

namespace tidemark {

/// A dictionary, in the version that a row was mapped with.
struct DictionaryStamp {
    QString name;
    int version = 0;

    Json toJson() const;
    static std::vector<DictionaryStamp> listFrom(const Json& json);
};

/// One attempt to bring one record's row to a target, and what the target answered.
struct Sending {
    enum class Action { Disable, Update, Create };
    /// Open is written before the call is made, so that a kill leaves a trace of it.
    enum class Outcome { Open, Accepted, Refused, Unknown, NotSent };

    qint64 id = 0;
    qint64 recordId = 0;
    QString sourceId;
    qint64 batch = 0;
    Timestamp at;
    Action action = Action::Create;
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
    /// Its call has been made before, with this key. This is not stored.
    bool isRepeat = false;

    Json toJson() const;
};
inline constexpr Named<Sending::Action> actionNames[] = {
    {Sending::Action::Disable, "disable"}, {Sending::Action::Update, "update"}, {Sending::Action::Create, "create"}};
inline constexpr Named<Sending::Outcome> sendingOutcomeNames[] = {{Sending::Outcome::Open, "open"},
                                                                  {Sending::Outcome::Accepted, "accepted"},
                                                                  {Sending::Outcome::Refused, "refused"},
                                                                  {Sending::Outcome::Unknown, "unknown"},
                                                                  {Sending::Outcome::NotSent, "not_sent"}};

/// What one strategy makes of one record, and how far that has got to its target. What is owed is derived from the
/// two, and so cannot be forgotten. The values of its enums are stored.
struct Output {
    /// What the mapping and the target's policies want. Keep is for a strategy with no target.
    enum class Wish { Keep, Send, Hold, Withdraw, Leave };
    /// What the target is known to have.
    enum class Presence { Absent, Live, Withdrawn };
    enum class Setback { None, Unanswered, InDoubt, Refused, Skipped };
    enum class State { Mapped, Excluded, Held, Waiting, Unanswered, InDoubt, Refused, Skipped, Sent, Withdrawn, Left };

    /// The part that mapping decides.
    struct Mapped {
        Wish wish = Wish::Keep;
        /// The mapped row. Empty where it is held.
        QByteArray body;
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
    /// Of the last call that carried it.
    QString key;

    /// What would bring the target up to date.
    std::optional<Sending::Action> owed() const;
    State state() const;
    /// Why it is in that state, where there is more to say.
    Message why() const;

    /// A row that says something new gets another chance after a refusal or a skip.
    void remap(Mapped fresh);
    /// Takes in how its last sending ended.
    void settle(const Sending& sending);
    /// Stops waiting for the answer to its last call, so that what is wanted now is owed.
    void oweAgain();
    /// Not for a row that may have been created, where nothing is wanted that would put it right.
    bool canBeOwedAgain() const { return presence != Presence::Absent || mapped.wish == Wish::Send; }
    /// Takes it that the target does not have the row.
    void forgetTarget();

    /// Adds the members that a record's line of JSON has for it.
    void describeIn(Json& record) const;
};
inline constexpr Named<Output::State> outputStateNames[] = {{Output::State::Mapped, "mapped"},
                                                            {Output::State::Excluded, "excluded"},
                                                            {Output::State::Held, "held"},
                                                            {Output::State::Waiting, "waiting"},
                                                            {Output::State::Unanswered, "unanswered"},
                                                            {Output::State::InDoubt, "in_doubt"},
                                                            {Output::State::Refused, "refused"},
                                                            {Output::State::Skipped, "skipped"},
                                                            {Output::State::Sent, "sent"},
                                                            {Output::State::Withdrawn, "disabled"},
                                                            {Output::State::Left, "left"}};

} // namespace tidemark
