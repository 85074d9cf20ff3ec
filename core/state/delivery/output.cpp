#include "core/state/delivery/output.h"

#include "core/base/json_parser.h"

namespace tidemark {

using Action = WriteAction;

namespace {

void noteLateCall(std::optional<Output::LateCall>& late, const DeliveryAttempt& attempt)
{
    const bool unaudits = attempt.steps.isUnanswered(DeliveryStep::Kind::Reopen);
    const qint64 digest = attempt.action == Action::Disable ? Output::LateCall::disabling
                          : unaudits                        ? 0
                                                            : attempt.digest;
    const bool isUnknown = attempt.outcome == DeliveryAttempt::Outcome::Unknown;
    const bool isAccepted = attempt.outcome == DeliveryAttempt::Outcome::Accepted;
    // A ledger is watched until the time is up, since its record can be looked at without being written.
    const bool hasSteps = !attempt.steps.isEmpty();
    if (isUnknown || (!hasSteps && attempt.isRepeat && !attempt.isDeduplicated))
        late = {attempt.at + Output::LateCall::longestDelay, !late || late->digest == digest ? digest : 0};
    else if (late && isAccepted && !hasSteps && late->until != Output::LateCall::untilMended &&
             (attempt.at >= late->until || (attempt.isDeduplicated && late->digest == digest)))
        late.reset();
}

} // namespace

Json DictionaryStamp::toJson() const
{
    return Json::object({{"dictionary", name}, {"version", version}});
}

std::vector<DictionaryStamp> DictionaryStamp::listFrom(const Json& json)
{
    std::vector<DictionaryStamp> stamps;
    for (const Json& stamp : json.items())
        stamps.push_back({stamp["dictionary"].text(), stamp["version"].text().toInt()});
    return stamps;
}

Json DeliveryAttempt::toJson() const
{
    Json json = Json::object({{"batch", batch},
                              {"at", isoText(at)},
                              {"action", nameOf(actionNames, action)},
                              {"version_batch", versionBatch},
                              {"mapped", parseStoredJson(body)},
                              {"dictionaries", Json::arrayOf(dictionaries, &DictionaryStamp::toJson)},
                              {"outcome", nameOf(attemptOutcomeNames, outcome)},
                              {"target_id", targetId.isEmpty() ? Json() : Json(targetId)},
                              {"answer", answer.isEmpty() ? Json() : Json(answer.text())}});
    if (!steps.isEmpty())
        json.set("steps", steps.toJson());
    return json;
}

std::optional<Action> Output::owed() const
{
    if (mapped.wish == Wish::Withdraw && presence == Presence::Live)
        return Action::Disable;
    if (mapped.wish != Wish::Send || (presence == Presence::Live && acceptedDigest == mapped.digest))
        return std::nullopt;
    return presence == Presence::Absent ? Action::Create : Action::Update;
}

Output::State Output::state() const
{
    if (mapped.wish == Wish::Keep)
        return State::Mapped;
    if (setback == Setback::Unanswered || setback == Setback::InDoubt)
        return setback == Setback::InDoubt ? State::InDoubt : State::Unanswered;
    if (setback == Setback::Skipped)
        return State::Skipped;
    if (mapped.wish == Wish::Hold)
        return State::Held;
    if (owed() && setback == Setback::Refused)
        return State::Refused;
    if (owed())
        return clearance == Clearance::Braked ? State::Braked : State::Waiting;
    if (presence != Presence::Live)
        return presence == Presence::Absent ? State::Excluded : State::Withdrawn;
    return mapped.wish == Wish::Send ? State::Sent : State::Left;
}

bool Output::isReady() const
{
    return state() == State::Waiting && (clearance == Clearance::Harmless || clearance == Clearance::Cleared);
}

bool Output::mayBeOverwritten() const
{
    if (state() == State::Withdrawn || state() == State::Excluded)
        return lateCall && lateCall->digest != LateCall::disabling;
    return lateCall && state() == State::Sent && lateCall->digest != acceptedDigest;
}

Message Output::why() const
{
    const State now = state();
    if (now == State::Braked && mapped.reason.isEmpty())
        return Message::tr("blocked by the change brake");
    const bool isSetBack = now == State::Unanswered || now == State::InDoubt || now == State::Refused;
    const bool isHalfWay = now == State::Waiting && presence == Presence::Live && acceptedDigest == 0;
    return isSetBack || isHalfWay || (now == State::Skipped && !answer.isEmpty()) ? answer : mapped.reason;
}

bool Output::remap(Mapped fresh)
{
    const bool isNews = fresh.wish != mapped.wish || fresh.digest != mapped.digest;
    mapped = std::move(fresh);
    if (!isNews)
        return false;
    if (setback == Setback::Refused || setback == Setback::Skipped) {
        setback = Setback::None;
        answer = {};
    }
    clearance = Clearance::Unassessed;
    if (!owed() && mapped.wish != Wish::Hold)
        edit.reset();
    return true;
}

void Output::settle(const DeliveryAttempt& attempt)
{
    const bool isOpen = attempt.outcome == DeliveryAttempt::Outcome::Open;
    // From its first step on, a ledger's record is the row's own, and is neither the old row nor the new one.
    if (!attempt.steps.isEmpty() && !attempt.targetId.isEmpty() && (isOpen || presence == Presence::Absent)) {
        presence = Presence::Live;
        targetId = attempt.targetId;
        acceptedDigest = 0;
        answer = attempt.steps.done().sentence();
    }
    if (isOpen || attempt.outcome == DeliveryAttempt::Outcome::NotSent)
        return;
    key = attempt.outcome == DeliveryAttempt::Outcome::Unknown ? attempt.key : QString();
    answer =
        attempt.steps.isEmpty() ? attempt.answer : Message::tr("%1 %2").arg(attempt.steps.sentence(), attempt.answer);
    setback = Setback::None;
    noteLateCall(lateCall, attempt);
    if (attempt.outcome == DeliveryAttempt::Outcome::Accepted) {
        presence = attempt.action == Action::Disable ? Presence::Withdrawn : Presence::Live;
        acceptedDigest = attempt.digest;
        targetId = attempt.targetId;
        clearance = Clearance::Unassessed;
        if (!owed())
            edit.reset();
    } else if (attempt.outcome == DeliveryAttempt::Outcome::Unknown) {
        setback = attempt.repeatable ? Setback::Unanswered : Setback::InDoubt;
    } else if (attempt.outcome == DeliveryAttempt::Outcome::Refused) {
        // A refusal says nothing of a state that came while the call was under way.
        const bool isStillOwed = attempt.action == Action::Disable || attempt.digest == mapped.digest;
        const bool isHalfMade =
            attempt.action == Action::Create && !attempt.steps.isEmpty() && owed() == Action::Update;
        setback = isStillOwed && (owed() == attempt.action || isHalfMade) ? Setback::Refused : Setback::None;
    }
}

void Output::oweAgain()
{
    // The call may have been carried out or not, so whatever is wanted now has to be said again.
    if (presence == Presence::Withdrawn)
        presence = Presence::Live;
    acceptedDigest = 0;
    clearance = Clearance::Unassessed;
    setback = Setback::None;
    answer = {};
}

void Output::forgetTarget()
{
    *this = {recordId, versionBatch, mapped};
}

void Output::describeIn(Json& record) const
{
    record.set("mapped", parseStoredJson(mapped.body));
    record.set("delivery", nameOf(outputStateNames, state()));
    if (const Message reason = why(); !reason.isEmpty())
        record.set("reason", reason.text());
    if (!targetId.isEmpty())
        record.set("target_id", targetId);
}

} // namespace tidemark
