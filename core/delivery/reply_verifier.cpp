#include "core/delivery/reply_verifier.h"

#include "core/hub/delivery/attempt_store.h"
#include "core/hub/records/record_store.h"

namespace tidemark {
namespace {

using Action = WriteAction;
using Outcome = DeliveryAttempt::Outcome;

// A row or two may well have been removed by hand. Where none is ever found, the request is at fault.
constexpr qint64 mostFoundGoneUntried = 2;

Error stopBecause(const Message& what, const Message& advice)
{
    return {
        Error::Kind::Config, Message::tr("%1 This request is stopped and sends no more rows.").arg(what),
        Message::tr("%1 To retry it unchanged, resume it on the Deliveries page or with \"tidemark outbox resume\".")
            .arg(advice)};
}

} // namespace

ReplyVerifier::ReplyVerifier(Database& database, const Route& route, Journal& journal)
    : m_database(database), m_target(*route.target), m_strategy(route.strategy.id), m_journal(journal),
      m_outputs(database, route.strategy.id), m_trials(database, route.strategy.id, m_target)
{
}

void ReplyVerifier::examine(Receipt& receipt)
{
    const Action action = receipt.rows.front().action;
    if (receipt.stop)
        m_trials.stop(action, stopBecause(receipt.stop->what, receipt.stop->advice));
    if (m_target.ledger())
        return examineVisit(receipt);
    if (!m_target.needsTrial())
        return;
    if (receipt.findsNoRow) {
        if (!hasPassed(action) && !isSureToNameRows()) {
            receipt.endAll(Outcome::Refused,
                           Message::tr("%1. No deletion has succeeded yet, so the path or ID may be wrong.")
                               .arg(receipt.rows.front().answer));
            receipt.isSuspect = true;
        }
        return;
    }
    // Earlier creates had an ID, so one without may have been refused in words that no rule reads.
    if (receipt.clarity == Receipt::Clarity::LacksId && action == Action::Create && hasPassed(action) &&
        !m_target.needsIds() && !m_target.isRepeatable(action)) {
        for (DeliveryAttempt& row : receipt.rows) {
            if (row.outcome == Outcome::Accepted && row.targetId.isEmpty())
                row.outcome = Outcome::Unknown;
        }
        receipt.clarity = Receipt::Clarity::LacksField;
    }
    std::optional<Error> fault = faultOfRules(receipt);
    for (const DeliveryAttempt& row : receipt.rows) {
        if (!fault && row.outcome == Outcome::Accepted && action != Action::Disable)
            fault = faultOfId(row);
    }
    if (fault)
        m_trials.stop(action, *fault);
    else if (std::ranges::count(receipt.rows, Outcome::Accepted, &DeliveryAttempt::outcome) > 0)
        m_trials.pass(action);
}

void ReplyVerifier::examineVisit(Receipt& receipt)
{
    const DeliveryAttempt& row = receipt.rows.front();
    if (receipt.disownsRecord) {
        Output output = *m_outputs.find(row.recordId);
        output.forgetTarget();
        m_outputs.saveDelivery(output);
    }
    const bool isShared = refuseSharedRecord(receipt);
    if (!receipt.foundId.isEmpty())
        nameHolder(receipt);
    if (receipt.numbering == Receipt::Numbering::Changed) {
        doubtUnansweredCreates();
    } else if (receipt.numbering == Receipt::Numbering::Kept && !isShared && !hasPassed(Action::Create)) {
        // None of those has passed, so the ledger's rule was another then.
        if (AttemptStore(m_database, m_strategy).hasCreatedOthersInLedger(row.recordId))
            doubtUnansweredCreates();
        m_trials.pass(Action::Create);
    }
}

/// They cannot be found by their numbers, not even once the ledger's numbering rule has been changed.
void ReplyVerifier::doubtUnansweredCreates()
{
    for (const qint64 id : m_outputs.recordsIn(Output::State::Unanswered)) {
        if (Output output = *m_outputs.find(id); output.presence == Output::Presence::Absent) {
            output.setback = Output::Setback::InDoubt;
            output.answer = Message::tr("Its save got no response, and Kingdee gives new records its own numbers. If "
                                        "Kingdee has a record with these values, mark the row as arrived with that "
                                        "record's ID. Otherwise, retry it.");
            m_outputs.saveDelivery(output);
        }
    }
}

/// A ledger cannot tell that the record under a row's number is another of this strategy's.
void ReplyVerifier::nameHolder(Receipt& receipt)
{
    if (const std::vector<qint64> holders = m_outputs.recordsWith(receipt.foundId); !holders.empty()) {
        receipt.endAll(
            Outcome::Refused,
            Message::tr("The source's record with the ID %1 was delivered under the same number, so this one was not "
                        "sent. If it replaces that record, compare with the target and adopt it. Otherwise, map "
                        "another number.")
                .arg(sourceIdOf(m_database, holders.front())));
    }
}

/// Two records that are alike and have one number must not both count as the ledger's one.
bool ReplyVerifier::refuseSharedRecord(Receipt& receipt)
{
    DeliveryAttempt& row = receipt.rows.front();
    if (m_outputs.find(row.recordId)->targetId == row.targetId)
        return false;
    const std::vector<Output> rivals = m_outputs.rivalsFor(row.targetId, row.recordId);
    if (rivals.empty())
        return false;
    row.targetId.clear();
    row.steps = {};
    receipt.isUnfinished = false;
    receipt.endAll(Outcome::Refused, Message::tr("It was not sent: %1 has been delivered under the same number.")
                                         .arg(loadRecord(m_database, rivals.front().recordId)->label()));
    return true;
}

/// A deletion finds no row either where its path is misspelt, or the stored ids are not the target's.
bool ReplyVerifier::isSureToNameRows()
{
    return m_target.deletionNamesItsRow(hasPassed(Action::Update)) &&
           m_outputs.count(Output::State::Withdrawn) < mostFoundGoneUntried;
}

std::optional<Error> ReplyVerifier::faultOfRules(const Receipt& receipt)
{
    using Clarity = Receipt::Clarity;
    if (receipt.clarity == Clarity::Clear)
        return std::nullopt;
    const auto unknown = std::ranges::find(receipt.rows, Outcome::Unknown, &DeliveryAttempt::outcome);
    const DeliveryAttempt& row = unknown == receipt.rows.end() ? receipt.rows.front() : *unknown;
    const bool isFirst = !hasPassed(row.action);
    if (receipt.clarity == Clarity::NeedsRule || (receipt.clarity == Clarity::LacksField && isFirst)) {
        return stopBecause(
            Message::tr("The response does not show whether the row was stored (%1).").arg(row.answer),
            Message::tr("Define the success condition in the target's ok_when, or in the batch's results."));
    }
    if (receipt.clarity != Clarity::LacksId)
        return std::nullopt;
    if (isFirst || (m_target.needsIds() && row.outcome == Outcome::Accepted)) {
        return stopBecause(
            Message::tr("The target's response has no ID at %1.").arg(m_target.idPlace(row.action)),
            Message::tr(
                "Correct the ID path in the strategy. Then compare with the target and adopt the row that was sent."));
    }
    m_journal.warn(
        Message::tr("The target accepted rows without returning their IDs. Check the ID path in the strategy."));
    return std::nullopt;
}

std::optional<Error> ReplyVerifier::faultOfId(const DeliveryAttempt& row)
{
    const Output output = *m_outputs.find(row.recordId);
    if (row.targetId == output.targetId)
        return std::nullopt;
    const auto codeOf = [this](qint64 recordId) { return loadRecord(m_database, recordId)->number; };
    if (row.action == Action::Update && !output.targetId.isEmpty()) {
        return stopBecause(
            Message::tr("The update of %1 returned a different ID, %2, so the target may still have the old row %3.")
                .arg(codeOf(row.recordId), row.targetId, output.targetId),
            Message::tr("Check both rows in the target. An update request must identify its row by TARGET_ID."));
    }
    for (const Output& rival : m_outputs.rivalsFor(row.targetId, row.recordId)) {
        if (m_target.needsIds() && codeOf(rival.recordId) != codeOf(row.recordId)) {
            return stopBecause(Message::tr("For %1, the target returned the ID %2, which already belongs to %3.")
                                   .arg(codeOf(row.recordId), row.targetId, codeOf(rival.recordId)),
                               Message::tr("Check the ID path in the strategy, and compare with the target."));
        }
        m_journal.warn(Message::tr("The target returned the same ID for several records, so they share one row there. "
                                   "Check for records with the same code."));
    }
    return std::nullopt;
}

} // namespace tidemark
