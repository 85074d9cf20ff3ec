#include "core/delivery/batch_builder.h"

#include "core/hub/delivery/attempt_store.h"
#include "core/hub/delivery/route_store.h"
#include "core/hub/delivery/trial_store.h"
#include "core/hub/records/record_store.h"

#include <QUuid>

namespace tidemark {
namespace {

using Action = WriteAction;
using Outcome = DeliveryAttempt::Outcome;

bool hasChanged(const Output& output, const DeliveryAttempt& since)
{
    return (since.action == Action::Disable) != (output.mapped.wish == Output::Wish::Withdraw) ||
           (since.action != Action::Disable && since.digest != output.mapped.digest);
}

DeliveryAttempt attemptOf(Database& database, qint64 strategyId, const Output& output, const QString& key)
{
    const Output::Mapped& mapped = output.mapped;
    DeliveryAttempt row{.recordId = output.recordId,
                        .action = *output.owed(),
                        .key = key,
                        .versionBatch = output.versionBatch,
                        .body = mapped.body,
                        .digest = mapped.digest,
                        .dictionaries = mapped.dictionaries,
                        .targetId = output.targetId};
    row.isRepeat = row.action == Action::Create && output.lateCall;
    row.hasPresentBody = row.action != Action::Disable;
    // The target knows the row as it last took it, whatever has become of its code since.
    if (row.action == Action::Disable) {
        if (const auto known = AttemptStore(database, strategyId).lastAccepted(row.recordId);
            known && !known->body.isEmpty())
            row.body = known->body;
    }
    return row;
}

} // namespace

QString newCallKey()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

DeliveryBatch batchOf(Database& database, const Route& route, std::span<const Output> outputs, const QString& key)
{
    DeliveryBatch batch;
    batch.reserve(outputs.size());
    for (const Output& output : outputs)
        batch.push_back(attemptOf(database, route.strategy.id, output, key));
    if (route.target->key())
        return batch;
    std::vector<qint64> recordIds;
    std::ranges::transform(outputs, std::back_inserter(recordIds), &Output::recordId);
    std::vector<QString> sourceIds = sourceIdsOf(database, recordIds);
    for (std::size_t place = 0; place < batch.size(); ++place)
        batch[place].sourceId = std::move(sourceIds[place]);
    return batch;
}

BatchBuilder::BatchBuilder(Database& database, const DeliveryJob& job, const std::optional<std::vector<qint64>>& only)
    : m_database(database), m_route(job.route), m_outputs(database, job.route.strategy.id),
      m_creates(database, job.route.strategy.id), m_only(only), m_handover(database, job)
{
}

std::vector<qint64> BatchBuilder::recordsIn(Output::State state)
{
    std::vector<qint64> records = m_outputs.recordsIn(state);
    std::erase_if(records, [this](qint64 id) { return !keepsTo(id); });
    return records;
}

qint64 BatchBuilder::countIn(Output::State state)
{
    return m_only ? std::ssize(recordsIn(state)) : m_outputs.count(state);
}

std::vector<Output> BatchBuilder::waitingAfter(Action action, qint64 cursor, int most)
{
    if (!m_only)
        return action == Action::Create ? m_creates.after(cursor, most) : m_outputs.waiting(action, cursor, most);
    std::vector<Output> waiting;
    for (auto id = std::ranges::upper_bound(*m_only, cursor); id != m_only->end() && std::ssize(waiting) < most; ++id) {
        if (std::optional<Output> output = m_outputs.find(*id); output && output->isReady() && output->owed() == action)
            waiting.push_back(std::move(*output));
    }
    return waiting;
}

std::vector<Output> BatchBuilder::takeDue(int most)
{
    std::vector<Output> due;
    for (; !m_due.empty() && std::ssize(due) < most; m_due.pop_front()) {
        if (Output output = *m_outputs.find(m_due.front()); output.isReady() && output.owed() == Action::Update)
            due.push_back(std::move(output));
    }
    return due;
}

/// Takes out those that want another's key, to go after it has moved.
void BatchBuilder::putInOrder(std::vector<Output>& updates)
{
    for (const Output& output : updates) {
        std::vector<qint64> chain = m_claims->movesBefore(output);
        if (!chain.empty())
            chain.push_back(output.recordId);
        for (const qint64 id : chain) {
            if (!m_ordered.contains(id))
                m_due.push_back(id);
            m_ordered.insert(id);
        }
    }
    std::erase_if(updates, [this](const Output& output) { return m_ordered.contains(output.recordId); });
}

std::optional<DeliveryBatch> BatchBuilder::next(Action action, qint64& cursor, int most)
{
    if (const TargetKey* key = m_route.target->key(); key && cursor == 0) {
        m_claims.emplace(
            m_outputs, *key, [this](qint64 id) { return keepsTo(id); },
            !RouteStore(m_database, m_route.strategy.id).unsure());
        m_due.clear();
        m_ordered.clear();
    }
    if (m_claims)
        m_claims->beginBatch(action);
    std::vector<Output> waiting = takeDue(most);
    if (waiting.empty()) {
        waiting = waitingAfter(action, cursor, most);
        if (waiting.empty())
            return std::nullopt;
        cursor = waiting.back().recordId;
        if (m_claims && action == Action::Update)
            putInOrder(waiting);
    }

    std::erase_if(waiting, [this](Output& output) {
        if (output.presence != Output::Presence::Withdrawn || !m_route.target->deletes())
            return false;
        output.forgetTarget(); // So it goes with the creates of the next round.
        m_outputs.saveDelivery(output);
        return true;
    });
    DeliveryBatch batch = batchOf(m_database, m_route, waiting, newCallKey());
    if (m_claims && action != Action::Disable)
        m_claims->claimAll(batch);
    for (DeliveryAttempt& row : batch) {
        if (m_route.target->ledger())
            resume(row);
        if (action == Action::Disable && m_handover.inherit(row)) {
            row.outcome = Outcome::Accepted;
            row.answer = Message::tr("Not sent, because its row in the target now belongs to another record.");
        }
    }
    return batch;
}

/// Gives a ledger's row what the earlier attempts have done.
void BatchBuilder::resume(DeliveryAttempt& row)
{
    const std::vector<DeliveryAttempt> log = AttemptStore(m_database, m_route.strategy.id).ofRecord(row.recordId);
    for (const DeliveryAttempt& earlier : log) {
        if (earlier.outcome == Outcome::Accepted && earlier.action != Action::Disable)
            break;
        row.wasDisabled |= earlier.targetId == row.targetId && earlier.steps.mayHave(DeliveryStep::Kind::Disable);
    }
    const auto link = std::ranges::find_if(log, [](const DeliveryAttempt& earlier) {
        return earlier.outcome == Outcome::Accepted ||
               earlier.steps.has(DeliveryStep::Kind::Link, DeliveryStep::State::Done);
    });
    if (row.action != Action::Create && link != log.end() &&
        link->steps.has(DeliveryStep::Kind::Link, DeliveryStep::State::Allowed))
        row.vouchedBody = link->body;
    // It may have been adopted from a record that the source has replaced.
    const bool hasWritten = std::ranges::any_of(
        log, [](const DeliveryAttempt& earlier) { return earlier.steps.mayHave(DeliveryStep::Kind::Save); });
    for (const qint64 former : hasWritten ? std::vector<qint64>() : m_outputs.recordsWith(row.targetId)) {
        const std::optional<DeliveryAttempt> last = AttemptStore(m_database, m_route.strategy.id).lastAccepted(former);
        row.wasDisabled |= last && last->steps.mayHave(DeliveryStep::Kind::Disable);
    }
    if (log.empty())
        return;
    const DeliveryAttempt& last = log.front();
    if (last.outcome != Outcome::Accepted && last.targetId == row.targetId && last.digest == row.digest &&
        (last.action == Action::Disable) == (row.action == Action::Disable))
        row.steps = last.steps.toResume();
}

DeliveryBatch BatchBuilder::repeat(qint64 recordId)
{
    Output output = *m_outputs.find(recordId);
    DeliveryBatch call = AttemptStore(m_database, m_route.strategy.id).lastCallOf(recordId);
    const Action action = call.front().action;
    const bool isUntouched = std::ranges::all_of(call, [this](const DeliveryAttempt& row) {
        const Output now = *m_outputs.find(row.recordId);
        return now.setback == Output::Setback::Unanswered && now.key == row.key;
    });
    if (m_route.target->ledger()) {
        DeliveryAttempt& row = call.front();
        resume(row);
        row.isOvertaken = hasChanged(output, row) || output.mapped.wish == Output::Wish::Leave;
        row.mayBeRenumbered = action == Action::Create && row.targetId.isEmpty() &&
                              !TrialStore(m_database, m_route.strategy.id, *m_route.target).hasPassed(action);
    }
    if (isUntouched && m_route.target->isRepeatable(action) && std::ssize(call) <= m_route.target->rowsInCall(action)) {
        for (DeliveryAttempt& row : call) {
            row.isRepeat = true;
            row.outcome = Outcome::Open;
            row.answer = {};
        }
        return call;
    }
    if (m_route.target->isIdempotent(action) && output.canBeOwedAgain())
        output.oweAgain();
    else
        output.setback = Output::Setback::InDoubt;
    m_outputs.saveDelivery(output);
    return {};
}

void BatchBuilder::moveOnIfChanged(qint64 recordId)
{
    Output output = *m_outputs.find(recordId);
    const DeliveryAttempt last = AttemptStore(m_database, m_route.strategy.id).ofRecord(recordId).front();
    if (hasChanged(output, last) && m_route.target->isIdempotent(last.action) && output.canBeOwedAgain()) {
        output.oweAgain();
        m_outputs.saveDelivery(output);
    }
}

} // namespace tidemark
