#include "core/delivery/single_row.h"

#include "core/connectors/target.h"
#include "core/delivery/decisions.h"
#include "core/hub/delivery/attempt_store.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/evidence_store.h"
#include "core/hub/records/record_store.h"

namespace tidemark {

namespace {

/// Gives whether the row is now known to have arrived.
bool reread(Database& database, const DeliveryJob& job, const DeliveryAttempt& attempt)
{
    using Outcome = DeliveryAttempt::Outcome;
    const std::optional<RequestReport> request = EvidenceStore(database).requestOfCall(attempt.batch, attempt.key);
    if (!request || request->status == 0 || !request->transcript.bodies || request->transcript.bodies->isCut)
        return false;

    DeliveryAttempt open = attempt;
    open.targetId.clear();
    const Receipt receipt = Target::of(job.route).reread(job.connection, {open}, request->status,
                                                         request->transcript.bodies->reply.toUtf8());
    const DeliveryAttempt& read = receipt.rows.front();
    // A rule that now reads a refusal may be the one that is wrong, and so proves nothing.
    if (read.outcome != Outcome::Accepted || receipt.clarity != Receipt::Clarity::Clear ||
        read.targetId.contains(u"***"))
        return false;
    if (attempt.outcome != Outcome::Accepted || (!read.targetId.isEmpty() && read.targetId != attempt.targetId))
        AttemptStore(database, job.route.strategy.id).settle({&read, 1});
    return true;
}

void rereadAll(Database& database, const DeliveryJob& job, const std::vector<DeliveryAttempt>& tests)
{
    IdentityStore identities = job.identities(database);
    const std::optional<Move> move = identities.move(Move::End::Target);
    if (move) {
        // Picking another id field is no move while the tested rows are all that the target has.
        Identity former = move->former;
        former.key.clear();
        if (!move->present.continues(former) ||
            OutputStore(database, job.route.strategy.id).countLive() > std::ssize(tests))
            return;
    }
    const qint64 arrived =
        std::ranges::count_if(tests, [&](const DeliveryAttempt& test) { return reread(database, job, test); });
    if (move && arrived == std::ssize(tests))
        identities.accept(Move::End::Target);
}

} // namespace

Result<> oweNow(Database& database, const DeliveryJob& job, qint64 recordId)
{
    using State = Output::State;
    const qint64 strategy = job.route.strategy.id;
    const std::optional<Output> output = OutputStore(database, strategy).find(recordId);
    if (!output)
        return invalid(Message::tr("The hub has no record with that ID."));
    const QString code = loadRecord(database, recordId)->label();

    switch (output->state()) {
    case State::Sent:
        if (!job.route.target->canRepeatChanges()) {
            return invalid(
                Message::tr("The target already has %1, and sending it again may create a duplicate.").arg(code),
                Message::tr("Add an update request to the target, or set upsert if the current request updates "
                            "existing rows."));
        }
        [[fallthrough]];
    case State::Withdrawn:
        TM_CHECK(applyDecision(database, job.route, Decision::Resend, {recordId}, {}));
        return {};
    case State::Refused:
    case State::Skipped:
        TM_CHECK(applyDecision(database, job.route, Decision::Retry, {recordId}, {}));
        return {};
    case State::Waiting:
    case State::Unanswered:
        return {};
    case State::InDoubt:
        return invalid(Message::tr("It is unknown whether the target stored %1.").arg(code),
                       Message::tr("Check the target, then record the result in the outbox."));
    default:
        return invalid(Message::tr("%1 cannot be sent (%2): %3").arg(code, title(output->state()), output->why()));
    }
}

SingleSend outcomeOfSending(Database& database, const Run& run, qint64 recordId)
{
    SingleSend sent{run, loadRecord(database, recordId)->label(),
                    *OutputStore(database, run.strategyId).find(recordId)};
    if (const std::vector<DeliveryAttempt> attempts = AttemptStore(database, run.strategyId).ofRecord(recordId);
        !attempts.empty() && attempts.front().batch == run.batch)
        sent.request = EvidenceStore(database).requestOfCall(run.batch, attempts.front().key);
    return sent;
}

void rereadTestReplies(Database& database)
{
    for (const Strategy& strategy : ProjectStore(database).load().strategies) {
        const std::vector<DeliveryAttempt> tests = AttemptStore(database, strategy.id).testedCreates();
        if (tests.empty())
            continue;
        if (const Result<DeliveryJob> job = DeliveryJob::of(database, strategy.name); job && job->route.target)
            rereadAll(database, *job, tests);
    }
}

} // namespace tidemark
