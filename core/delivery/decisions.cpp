#include "core/delivery/decisions.h"

#include "core/base/clock.h"
#include "core/hub/delivery/attempt_store.h"
#include "core/hub/delivery/link_store.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/records/record_store.h"

namespace tidemark {
namespace {

using Step = DeliveryStep::Kind;

void noteArrival(AttemptStore& log, DeliveryAttempt call)
{
    log.note(std::move(call), systemClock().now(), DeliveryAttempt::Outcome::Accepted,
             Message::tr("A user confirmed that the row arrived."));
}

void acceptByHand(AttemptStore log, qint64 recordId, const QString& targetId)
{
    const std::vector<DeliveryAttempt> all = log.ofRecord(recordId);
    DeliveryAttempt last = *std::ranges::find(all, DeliveryAttempt::Outcome::Unknown, &DeliveryAttempt::outcome);
    if (!targetId.isEmpty())
        last.targetId = targetId;
    noteArrival(log, std::move(last));
}

/// The row stays owed, since its record may have steps left to take, and the next visit checks that it is the row's.
Result<> acceptIntoLedger(Database& database, qint64 strategyId, const Output& output, const QString& targetId)
{
    const bool isLinked = output.presence != Output::Presence::Absent;
    if (isLinked && !targetId.isEmpty() && targetId != output.targetId)
        return invalid(
            Message::tr("This row's record in Kingdee has the ID %1, not %2.").arg(output.targetId, targetId),
            Message::tr("Mark the row as arrived without an ID."));
    if (const std::vector<qint64> holders = OutputStore(database, strategyId).recordsWith(targetId);
        !isLinked && !holders.empty())
        return invalid(
            Message::tr("The ID %1 belongs to %2.").arg(targetId, loadRecord(database, holders.front())->label()));

    AttemptStore log(database, strategyId);
    const std::vector<DeliveryAttempt> all = log.ofRecord(output.recordId);
    const auto lost = std::ranges::find_if(all, [&](const DeliveryAttempt& call) {
        return call.outcome == DeliveryAttempt::Outcome::Unknown && (isLinked || call.action == WriteAction::Create);
    });
    DeliveryAttempt call = lost == all.end() ? all.front() : *lost;
    call.digest = 0;
    // A disabling may have got only as far as its first step.
    if (call.action == WriteAction::Disable && output.presence == Output::Presence::Live)
        call.action = WriteAction::Update;
    if (!isLinked) {
        call.targetId = targetId;
        call.steps.add(Step::Link, DeliveryStep::State::Allowed);
    }
    noteArrival(log, std::move(call));
    return {};
}

/// The next attempt resumes from this entry, so the leave holds for just this state of the row.
bool allowReopening(AttemptStore log, qint64 recordId)
{
    DeliveryAttempt last = log.ofRecord(recordId).front();
    if (!last.steps.has(Step::Reopen, DeliveryStep::State::Withheld))
        return false;
    last.steps.endLast(DeliveryStep::State::Allowed);
    log.note(std::move(last), systemClock().now(), DeliveryAttempt::Outcome::NotSent,
             Message::tr("A user allowed the record to be reopened for this change."));
    return true;
}

} // namespace

Result<qint64> applyDecision(Database& database, const Route& route, Decision decision,
                             const std::vector<qint64>& records, const QString& targetId)
{
    const qint64 strategyId = route.strategy.id;
    OutputStore outputs(database, strategyId);
    qint64 applied = 0;
    for (const qint64 id : records) {
        std::optional<Output> output = outputs.find(id);
        if (!output || !fits(decision, output->state()))
            continue;
        if (decision == Decision::Reopen && !allowReopening({database, strategyId}, id))
            continue;
        if (++applied > 1 && !targetId.isEmpty())
            continue;
        switch (decision) {
        case Decision::Arrived:
            if (route.target && route.target->ledger())
                TM_CHECK(acceptIntoLedger(database, strategyId, *output, targetId));
            else
                acceptByHand({database, strategyId}, id, targetId);
            continue;
        case Decision::Skip:
            if (output->setback == Output::Setback::None) // It is of an earlier state.
                output->answer = {};
            output->setback = Output::Setback::Skipped;
            break;
        case Decision::Retry:
            if (output->setback == Output::Setback::Refused || output->setback == Output::Setback::Skipped) {
                if (output->setback == Output::Setback::Skipped)
                    output->clearance = Output::Clearance::Unassessed;
                output->setback = Output::Setback::None;
                break;
            }
            if (output->presence == Output::Presence::Absent) // A person has seen that it did not land.
                output->lateCall.reset();
            [[fallthrough]];
        case Decision::Resend:
            output->oweAgain();
            break;
        case Decision::Reopen:
            output->setback = Output::Setback::None;
            output->answer = {};
            break;
        case Decision::Recreate:
            output->forgetTarget();
            LinkStore(database).markDependantsStale({strategyId, id});
        }
        outputs.saveDelivery(*output);
    }
    if (applied > 1 && !targetId.isEmpty())
        return invalid(Message::tr("One target ID cannot be assigned to %Ln row(s).", nullptr, applied));
    return applied;
}

} // namespace tidemark
