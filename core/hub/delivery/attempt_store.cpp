#include "core/hub/delivery/attempt_store.h"

#include "core/hub/db/bulk_insert.h"
#include "core/hub/delivery/link_store.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/delivery/risk_store.h"

namespace tidemark {
namespace {

const std::string selectAttempts =
    "SELECT s.id, record_id, source_id, run_id, at_ms, action, call_key, repeatable, "
    "version_batch, iif(body = 0, (SELECT body FROM output WHERE strategy_id = s.strategy_id AND record_id = r.id), "
    "body), digest, dictionaries, target_id, outcome, answer, steps FROM sending s JOIN record r ON r.id = record_id "
    "WHERE ";

DeliveryAttempt readAttempt(Rows& row)
{
    return {row.integer(),   row.integer(),
            row.text(),      row.integer(),
            row.timestamp(), valueNamed(actionNames, row.text()).value_or(WriteAction::Create),
            row.text(),      row.flag(),
            row.integer(),   row.bytes(),
            row.integer(),   DictionaryStamp::listFrom(row.json()),
            row.text(),      valueNamed(attemptOutcomeNames, row.text()).value_or(DeliveryAttempt::Outcome::Unknown),
            row.message(),   DeliverySteps::fromJson(row.json())};
}

/// The first attempts, as far as their ids follow each other and the target has taken their rows without a word.
std::span<const DeliveryAttempt> plainStartOf(std::span<const DeliveryAttempt> attempts)
{
    qint64 id = attempts.front().id;
    const auto end = std::ranges::find_if_not(attempts, [&](const DeliveryAttempt& attempt) {
        // SQLite's JSON would cut an id at a NUL.
        return attempt.id == id++ && attempt.outcome == DeliveryAttempt::Outcome::Accepted &&
               attempt.action != WriteAction::Disable && !attempt.isRepeat && attempt.answer.isEmpty() &&
               attempt.steps.isEmpty() && !attempt.targetId.contains(QChar::Null) && attempt.targetId.isValidUtf16();
    });
    return {attempts.begin(), end};
}

} // namespace

void AttemptStore::add(std::span<DeliveryAttempt> attempts)
{
    static const QString open = nameOf(attemptOutcomeNames, DeliveryAttempt::Outcome::Open);
    BulkInsert insert(m_database,
                      "INSERT OR FAIL INTO sending (id, strategy_id, record_id, run_id, at_ms, action, call_key, "
                      "repeatable, version_batch, digest, target_id, outcome, dictionaries, body, steps)",
                      15);
    qint64 id = m_database.integer("SELECT max(id) FROM sending");
    for (DeliveryAttempt& attempt : attempts) {
        attempt.id = ++id;
        const SqlValue body = std::exchange(attempt.hasPresentBody, false) ? SqlValue(0) : attempt.body;
        insert.add({attempt.id, m_strategy, attempt.recordId, attempt.batch, attempt.at,
                    nameOf(actionNames, attempt.action), attempt.key, attempt.repeatable, attempt.versionBatch,
                    attempt.digest, attempt.targetId, open, storedStamps(attempt.dictionaries), body,
                    attempt.steps.toJson()});
    }
    insert.flush();
}

void AttemptStore::settle(std::span<const DeliveryAttempt> attempts)
{
    while (!attempts.empty()) {
        const std::span<const DeliveryAttempt> plain = plainStartOf(attempts);
        if (plain.size() > 1)
            settlePlain(plain);
        else
            settleOne(attempts.front());
        attempts = attempts.subspan(std::max<std::size_t>(plain.size(), 1));
    }
}

void AttemptStore::settlePlain(std::span<const DeliveryAttempt> attempts)
{
    const qint64 first = attempts.front().id;
    m_database.execute("UPDATE OR FAIL sending SET outcome = 'accepted', target_id = j.value FROM json_each(?) j "
                       "WHERE sending.id = ? + j.key",
                       {Json::arrayOf(attempts, &DeliveryAttempt::targetId), first});
    // A row takes no harm from being settled twice.
    if (!OutputStore(m_database, m_strategy).markSent(first, attempts.back().id))
        std::ranges::for_each(attempts, [this](const DeliveryAttempt& attempt) { settleOutput(attempt); });
}

void AttemptStore::settleOne(const DeliveryAttempt& attempt)
{
    m_database.execute("UPDATE sending SET outcome = ?, answer = ?, target_id = ?, steps = ? WHERE id = ?",
                       {nameOf(attemptOutcomeNames, attempt.outcome), attempt.answer, attempt.targetId,
                        attempt.steps.toJson(), attempt.id});
    settleOutput(attempt);
}

void AttemptStore::settleOutput(const DeliveryAttempt& attempt)
{
    OutputStore outputs(m_database, m_strategy);
    Output output = *outputs.find(attempt.recordId);
    const QString formerId = output.targetId;
    const bool hasRisks =
        output.clearance != Output::Clearance::Unassessed && output.clearance != Output::Clearance::Harmless;
    if (attempt.outcome == DeliveryAttempt::Outcome::Accepted && hasRisks)
        RiskStore(m_database, m_strategy).noteSent(attempt.recordId, attempt.at);
    output.settle(attempt);
    outputs.saveDelivery(output);
    if (output.targetId != formerId)
        LinkStore(m_database).markDependantsStale({m_strategy, attempt.recordId});
}

void AttemptStore::note(DeliveryAttempt entry, Timestamp at, DeliveryAttempt::Outcome outcome, const Message& what)
{
    entry.at = at;
    entry.key.clear();
    add({&entry, 1});
    entry.outcome = outcome;
    entry.answer = what;
    settle({&entry, 1});
}

void AttemptStore::settleAbandoned()
{
    // The index is named, since this must not cost more in a long log.
    for (DeliveryAttempt& attempt :
         m_database
             .query(selectAttempts + "s.id IN (SELECT id FROM sending INDEXED BY sending_open WHERE "
                                     "strategy_id = ? AND outcome = 'open') ORDER BY s.id",
                    {m_strategy})
             .all(readAttempt)) {
        attempt.outcome = DeliveryAttempt::Outcome::Unknown;
        attempt.answer = Message::tr("The delivery was interrupted before the target's response was stored.");
        settle({&attempt, 1});
    }
}

std::vector<DeliveryAttempt> AttemptStore::ofRecord(qint64 recordId)
{
    return m_database
        .query(selectAttempts + "strategy_id = ? AND record_id = ? ORDER BY s.id DESC", {m_strategy, recordId})
        .all(readAttempt);
}

std::vector<DeliveryAttempt> AttemptStore::lastCallOf(qint64 recordId)
{
    const std::vector<DeliveryAttempt> own = ofRecord(recordId);
    if (own.empty())
        return {};
    // The rows of a call are added together, so their ids lie within a batch's length of each other.
    const DeliveryAttempt& last = own.front();
    std::vector<DeliveryAttempt> call =
        m_database
            .query(selectAttempts +
                       "s.id BETWEEN ? - 10000 AND ? + 10000 AND +run_id = ? AND call_key = ? ORDER BY s.id DESC",
                   {last.id, last.id, last.batch, last.key})
            .all(readAttempt);
    // A run that has repeated the call has each of its rows several times.
    const auto earlier =
        std::ranges::find(call.begin() + 1, call.end(), call.front().recordId, &DeliveryAttempt::recordId);
    return {std::make_reverse_iterator(earlier), call.rend()};
}

std::optional<DeliveryAttempt> AttemptStore::lastAccepted(qint64 recordId)
{
    Rows row = m_database.query(selectAttempts +
                                    "strategy_id = ? AND record_id = ? AND outcome = 'accepted' ORDER BY s.id DESC",
                                {m_strategy, recordId});
    return row.next() ? std::optional(readAttempt(row)) : std::nullopt;
}

bool AttemptStore::hasCreatedOthersInLedger(qint64 recordId)
{
    return m_database.integer(
               "SELECT 1 FROM sending WHERE strategy_id = ? AND record_id <> ? AND action = 'create' AND "
               "target_id <> '' AND steps NOTNULL AND call_key <> ''",
               {m_strategy, recordId}) != 0;
}

std::vector<DeliveryAttempt> AttemptStore::testedCreates()
{
    std::vector<DeliveryAttempt> tests;
    for (const qint64 record :
         m_database
             .query("SELECT DISTINCT record_id FROM sending WHERE run_id IN (SELECT id FROM run WHERE "
                    "strategy_id = ? AND started_by = 'test')",
                    {m_strategy})
             .all(&Rows::integer)) {
        const DeliveryAttempt last = ofRecord(record).front();
        const bool mayHaveArrived =
            last.outcome == DeliveryAttempt::Outcome::Accepted || last.outcome == DeliveryAttempt::Outcome::Unknown;
        // A person may since have said that the target lacks it.
        const Output output = *OutputStore(m_database, m_strategy).find(record);
        const bool isStillSo = output.presence == Output::Presence::Live || output.setback != Output::Setback::None;
        if (mayHaveArrived && isStillSo && last.action == WriteAction::Create &&
            m_database.integer("SELECT started_by = 'test' FROM run WHERE id = ?", {last.batch}))
            tests.push_back(last);
    }
    return tests;
}

bool AttemptStore::hasOnlyTested()
{
    return m_database.integer(
               "WITH test AS (SELECT id FROM run WHERE strategy_id = ?1 AND started_by = 'test') SELECT "
               "EXISTS (SELECT 1 FROM test) AND NOT EXISTS (SELECT 1 FROM sending WHERE strategy_id = ?1 "
               "AND outcome NOT IN ('refused', 'not_sent') AND run_id NOT IN test)",
               {m_strategy}) != 0;
}

} // namespace tidemark
