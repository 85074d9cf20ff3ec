#include "core/hub/sending_store.h"

#include "core/hub/link_store.h"
#include "core/hub/output_store.h"
#include "core/hub/risk_store.h"

namespace tidemark {
namespace {

const std::string selectSendings = "SELECT s.id, record_id, source_id, run_id, at_ms, action, call_key, repeatable, "
                                   "version_batch, body, digest, dictionaries, "
                                   "target_id, outcome, answer FROM sending s JOIN record r ON r.id = record_id WHERE ";

Sending readSending(Rows& row)
{
    return {row.integer(),   row.integer(),
            row.text(),      row.integer(),
            row.timestamp(), valueNamed(actionNames, row.text()).value_or(Sending::Action::Create),
            row.text(),      row.flag(),
            row.integer(),   row.bytes(),
            row.integer(),   DictionaryStamp::listFrom(row.json()),
            row.text(),      valueNamed(sendingOutcomeNames, row.text()).value_or(Sending::Outcome::Unknown),
            row.message()};
}

} // namespace

qint64 SendingStore::add(const Sending& sending)
{
    return m_database.insert("INSERT INTO sending (strategy_id, record_id, run_id, at_ms, action, call_key, "
                             "repeatable, version_batch, digest, target_id, "
                             "outcome, dictionaries, body) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'open', ?, ?)",
                             {m_strategy, sending.recordId, sending.batch, sending.at,
                              nameOf(actionNames, sending.action), sending.key, sending.repeatable,
                              sending.versionBatch, sending.digest, sending.targetId,
                              Json::arrayOf(sending.dictionaries, &DictionaryStamp::toJson), sending.body});
}

void SendingStore::settle(const Sending& sending)
{
    m_database.execute("UPDATE sending SET outcome = ?, answer = ?, target_id = ? WHERE id = ?",
                       {nameOf(sendingOutcomeNames, sending.outcome), sending.answer, sending.targetId, sending.id});
    OutputStore outputs(m_database, m_strategy);
    Output output = *outputs.find(sending.recordId);
    const QString formerId = output.targetId;
    const bool hasRisks =
        output.clearance != Output::Clearance::Unassessed && output.clearance != Output::Clearance::Harmless;
    if (sending.outcome == Sending::Outcome::Accepted && hasRisks)
        RiskStore(m_database, m_strategy).noteSent(sending.recordId, sending.at);
    output.settle(sending);
    outputs.saveDelivery(output);
    if (output.targetId != formerId)
        LinkStore(m_database).markDependantsStale({m_strategy, sending.recordId});
}

void SendingStore::settleAbandoned()
{
    // The index is named, since this must not cost more in a long log.
    for (Sending& sending : m_database
                                .query(selectSendings + "s.id IN (SELECT id FROM sending INDEXED BY sending_open WHERE "
                                                        "strategy_id = ? AND outcome = 'open') ORDER BY s.id",
                                       {m_strategy})
                                .all(readSending)) {
        sending.outcome = Sending::Outcome::Unknown;
        sending.answer = Message::tr("The delivery was interrupted before the target's answer was stored.");
        settle(sending);
    }
}

std::vector<Sending> SendingStore::ofRecord(qint64 recordId)
{
    return m_database
        .query(selectSendings + "strategy_id = ? AND record_id = ? ORDER BY s.id DESC", {m_strategy, recordId})
        .all(readSending);
}

std::vector<Sending> SendingStore::lastCallOf(qint64 recordId)
{
    const std::vector<Sending> own = ofRecord(recordId);
    if (own.empty())
        return {};
    // The rows of a call are added together, so their ids lie within a batch's length of each other.
    const Sending& last = own.front();
    std::vector<Sending> call =
        m_database
            .query(selectSendings +
                       "s.id BETWEEN ? - 10000 AND ? + 10000 AND +run_id = ? AND call_key = ? ORDER BY s.id DESC",
                   {last.id, last.id, last.batch, last.key})
            .all(readSending);
    // A run that has repeated the call has each of its rows several times.
    const auto earlier = std::ranges::find(call.begin() + 1, call.end(), call.front().recordId, &Sending::recordId);
    return {std::make_reverse_iterator(earlier), call.rend()};
}

std::optional<Sending> SendingStore::lastAccepted(qint64 recordId)
{
    Rows row = m_database.query(selectSendings +
                                    "strategy_id = ? AND record_id = ? AND outcome = 'accepted' ORDER BY s.id DESC",
                                {m_strategy, recordId});
    return row.next() ? std::optional(readSending(row)) : std::nullopt;
}

} // namespace tidemark
