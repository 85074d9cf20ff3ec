#include "core/delivery/late_call_watch.h"

#include "core/base/json_parser.h"
#include "core/hub/records/record_store.h"
#include "core/project/target/ledger_rules.h"

namespace tidemark {
namespace {

bool hadTwin(const Output& output)
{
    return output.lateCall->until == Output::LateCall::untilMended;
}

} // namespace

LateCallWatch::LateCallWatch(Database& database, const Route& route, Sender& sender, Journal& journal, Timestamp now)
    : m_database(database), m_ledger(route.target->ledger()), m_sender(sender), m_journal(journal), m_now(now),
      m_outputs(database, route.strategy.id), m_log(database, route.strategy.id)
{
}

Result<> LateCallWatch::follow(const std::function<bool(qint64)>& isIncluded)
{
    using State = Output::State;
    std::vector<Output> toLookAt;
    TM_CHECK(m_journal.commit([&] {
        for (Output& output : m_outputs.withLateCalls()) {
            const State state = output.state();
            // Such a row is looked at before it is sent, which could make a second record or hide one.
            const bool mayHaveRecord = output.presence == Output::Presence::Absent || hadTwin(output);
            const bool isOpen = state == State::Unanswered || state == State::InDoubt;
            if (!output.mayBeOverwritten() && (!m_ledger || !mayHaveRecord || isOpen)) {
                if ((state == State::Sent || state == State::Withdrawn) && m_now >= output.lateCall->until)
                    endWatch(output.recordId);
            } else if (isIncluded(output.recordId)) {
                m_ledger ? toLookAt.push_back(std::move(output)) : assumeOverwritten(std::move(output));
            }
        }
    }));
    for (const Output& output : toLookAt)
        TM_CHECK(lookAt(output));
    return {};
}

Result<> LateCallWatch::lookAt(const Output& output)
{
    TM_TRY(const DeliveryBatch unanswered, m_database.read([&] { return unansweredCallsOf(output.recordId); }));
    if (unanswered.empty())
        return m_journal.commit([&] { endWatch(output.recordId); });
    const Result<DeliveryBatch> arrivals = m_sender.findLateArrivals(output, unanswered);
    if (!arrivals) {
        // As for a misspelt field, which the rows themselves will report.
        const Error::Kind kind = arrivals.error().kind;
        return kind == Error::Kind::Rejected || kind == Error::Kind::BadData ? Result<>() : fail(arrivals.error());
    }
    return m_journal.commit([&] {
        // What another record was delivered as may be just like this one's.
        const auto arrival = std::ranges::find_if(*arrivals, [&](const DeliveryAttempt& call) {
            return call.targetId == output.targetId || m_outputs.recordsWith(call.targetId).empty();
        });
        if (arrival != arrivals->end()) {
            if (output.presence != Output::Presence::Absent && arrival->targetId != output.targetId)
                return reportTwin(output, *arrival);
            takeIn(*arrival);
        }
        if (m_now >= output.lateCall->until || hadTwin(output))
            endWatch(output.recordId);
    });
}

/// It is logged as accepted, with no digest, so that whatever is wanted now is owed.
void LateCallWatch::takeIn(DeliveryAttempt arrival)
{
    if (arrival.action == WriteAction::Disable && !arrival.steps.mayHave(DeliveryStep::Kind::Disable))
        arrival.action = WriteAction::Update;
    arrival.batch = m_journal.run().batch;
    arrival.digest = 0;
    m_journal.warn(Message::tr("A request that got no response arrived late and changed %1 in Kingdee, so that row is "
                               "delivered again.")
                       .arg(loadRecord(m_database, arrival.recordId)->label()));
    m_log.note(std::move(arrival), m_now, DeliveryAttempt::Outcome::Accepted,
               Message::tr("It got no response at the time, and Kingdee has carried it out since."));
}

/// Tidemark removes no record unasked.
void LateCallWatch::reportTwin(const Output& output, const DeliveryAttempt& twin)
{
    const bool isLive = output.presence == Output::Presence::Live;
    putInDoubt({.recordId = output.recordId,
                .action = isLive ? WriteAction::Update : WriteAction::Disable,
                .versionBatch = output.versionBatch,
                .body = output.mapped.body,
                .digest = output.acceptedDigest,
                .dictionaries = output.mapped.dictionaries,
                .targetId = output.targetId},
               Message::tr("An earlier save that got no response has made a second record in Kingdee, with the number "
                           "%1 and the ID %2. Delete or void that record, then retry this row.")
                   .arg(parseStoredJson(twin.body)[m_ledger->codeField].text(), twin.targetId));
    Output doubted = *m_outputs.find(output.recordId);
    doubted.lateCall = {Output::LateCall::untilMended};
    m_outputs.saveDelivery(doubted);
}

void LateCallWatch::assumeOverwritten(Output output)
{
    if (output.canBeOwedAgain()) {
        output.oweAgain();
        m_outputs.saveDelivery(output);
        return;
    }
    if (const DeliveryBatch creates = unansweredCallsOf(output.recordId); !creates.empty()) {
        putInDoubt(creates.front(), Message::tr("The row is no longer wanted, but a request that got no response may "
                                                "have created it in the target."));
    }
    endWatch(output.recordId);
}

void LateCallWatch::putInDoubt(DeliveryAttempt row, const Message& why)
{
    row.batch = m_journal.run().batch;
    row.repeatable = false;
    m_log.note(std::move(row), m_now, DeliveryAttempt::Outcome::Unknown, why);
}

void LateCallWatch::endWatch(qint64 recordId)
{
    Output output = *m_outputs.find(recordId);
    output.lateCall.reset();
    m_outputs.saveDelivery(output);
}

/// Newest first. For a ledger, each is the last try of its call, and knows which of the steps have been seen to arrive.
DeliveryBatch LateCallWatch::unansweredCallsOf(qint64 recordId)
{
    DeliveryBatch calls;
    DeliveryBatch arrivals;
    QSet<QString> keys;
    for (DeliveryAttempt& call : m_log.ofRecord(recordId)) {
        if (call.key.isEmpty() && call.outcome == DeliveryAttempt::Outcome::Accepted)
            arrivals.push_back(call);
        if (call.key.isEmpty() || (m_ledger && keys.contains(call.key)))
            continue;
        keys.insert(call.key);
        for (const DeliveryAttempt& arrival : arrivals) {
            if (arrival.body == call.body)
                call.steps.confirmAll(arrival.steps);
        }
        if (m_ledger ? call.steps.hasUnanswered() : call.outcome == DeliveryAttempt::Outcome::Unknown)
            calls.push_back(std::move(call));
    }
    return calls;
}

} // namespace tidemark
