#include "core/hub/delivery/output_store.h"

#include "core/base/crypto.h"
#include "core/base/json_parser.h"
#include "core/hub/delivery/link_store.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

using State = Output::State;

const std::string selectOutputs =
    "SELECT record_id, version_batch, wish, body, digest, reason, dictionaries, presence, accepted_digest, target_id, "
    "setback, answer, call_key, clearance, edit, late_until_ms, late_digest FROM output WHERE strategy_id = ? AND ";

/// Row after row has the same, so it is parsed only when it changes.
std::vector<DictionaryStamp> stampsIn(const QByteArray& json)
{
    thread_local std::pair<QByteArray, std::vector<DictionaryStamp>> last;
    if (json != last.first)
        last = {json, DictionaryStamp::listFrom(parseStoredJson(json))};
    return last.second;
}

std::optional<Output::LateCall> readLateCall(Rows& row)
{
    const std::optional<qint64> until = row.maybeInteger();
    return until ? std::optional(Output::LateCall{fromEpochMillis(*until), row.integer()}) : std::nullopt;
}

Output readOutput(Rows& row)
{
    return {row.integer(),
            row.integer(),
            {row.as<Output::Wish>(), row.bytes(), row.integer(), row.message(), stampsIn(row.bytes())},
            row.as<Output::Presence>(),
            row.integer(),
            row.text(),
            row.as<Output::Setback>(),
            row.message(),
            row.text(),
            row.as<Output::Clearance>(),
            DefinitionEdit::fromJson(row.json()),
            readLateCall(row)};
}

// In the place of its action, for a waiting row that the brake has not finished with.
constexpr qint64 unassessedCause = -1;
constexpr qint64 unweighedCause = -2;

constexpr State troubledStates[] = {State::Held, State::Unanswered, State::InDoubt, State::Refused};

/// Two reasons are one cause where they differ only in the row's own values, and in codes and numbers.
qint64 causeOf(const Output& output)
{
    static const QRegularExpression code(R"([-\w]*\d[-\w]*)");
    const State state = output.state();
    if (output.isReady())
        return static_cast<qint64>(*output.owed());
    if (state == State::Waiting)
        return output.clearance == Output::Clearance::Unassessed ? unassessedCause : unweighedCause;
    if (std::ranges::find(troubledStates, state) == std::end(troubledStates))
        return 0;
    const Json row = parseStoredJson(output.mapped.body);
    const Message general = output.why().withArguments([&](const QString& argument) {
        QString words = argument;
        for (const Json::Member& field : row.members()) {
            if (field.value.text().size() > 1)
                words.replace(field.value.text(), "0");
        }
        return words.replace(code, "0");
    });
    // Short enough to be typed, and to pass through any reader of JSON.
    return static_cast<qint64>(digest(general.toJson().toUtf8() + nameOf(outputStateNames, state).toLatin1()) >> 33);
}

} // namespace

std::optional<Output> OutputStore::find(qint64 recordId)
{
    static const std::string sql = selectOutputs + "record_id = ?";
    Rows row = m_database.query(sql, {m_strategy, recordId});
    return row.next() ? std::optional(readOutput(row)) : std::nullopt;
}

std::vector<Output> OutputStore::waiting(WriteAction action, qint64 afterRecord, int limit)
{
    return m_database
        .query(selectOutputs + "state = ? AND cause = ? AND record_id > ? ORDER BY record_id LIMIT ?",
               {m_strategy, State::Waiting, action, afterRecord, limit})
        .all(readOutput);
}

qint64 OutputStore::countWaiting(WriteAction action)
{
    return m_database.integer("SELECT count(*) FROM output WHERE strategy_id = ? AND state = ? AND cause = ?",
                              {m_strategy, State::Waiting, action});
}

std::vector<Output> OutputStore::unassessed(int limit)
{
    return m_database
        .query(selectOutputs + "state = ? AND cause = ? LIMIT ?", {m_strategy, State::Waiting, unassessedCause, limit})
        .all(readOutput);
}

std::vector<Output> OutputStore::withLateCalls()
{
    return m_database
        .query(selectOutputs + "record_id IN (SELECT record_id FROM output INDEXED BY output_late WHERE strategy_id = "
                               "?1 AND late_until_ms IS NOT NULL)",
               {m_strategy})
        .all(readOutput);
}

qint64 OutputStore::countOvertaken()
{
    return std::ranges::count_if(withLateCalls(), &Output::mayBeOverwritten);
}

bool OutputStore::isStaleByEdit(qint64 recordId)
{
    return m_database.integer("SELECT stale = ? FROM output WHERE strategy_id = ? AND record_id = ?",
                              {Staleness::ByEdit, m_strategy, recordId}) != 0;
}

std::vector<qint64> OutputStore::recordsIn(State state)
{
    return m_database.query("SELECT record_id FROM output WHERE strategy_id = ? AND state = ?", {m_strategy, state})
        .all(&Rows::integer);
}

std::vector<qint64> OutputStore::recordsWith(const QString& targetId)
{
    return m_database
        .query("SELECT record_id FROM output WHERE strategy_id = ? AND target_id = ? AND target_id <> ''",
               {m_strategy, targetId})
        .all(&Rows::integer);
}

std::vector<Output> OutputStore::rivalsFor(const QString& targetId, qint64 recordId)
{
    std::vector<Output> rivals;
    for (const qint64 id : recordsWith(targetId)) {
        if (id == recordId)
            continue;
        const Output other = *find(id);
        if (other.presence == Output::Presence::Live &&
            (other.mapped.wish == Output::Wish::Send || other.mapped.wish == Output::Wish::Hold))
            rivals.push_back(other);
    }
    return rivals;
}

void OutputStore::saveMapped(const Output& output)
{
    const Output::Mapped& mapped = output.mapped;
    m_database.execute(
        "INSERT INTO output (strategy_id, record_id, state, cause, version_batch, wish, digest, setback, answer, "
        "reason, dictionaries, body, clearance, edit) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, "
        "?14) ON CONFLICT (strategy_id, record_id) DO UPDATE SET (state, cause, version_batch, wish, digest, setback, "
        "answer, reason, dictionaries, body, clearance, edit, stale) = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, "
        "?13, ?14, 0)",
        {m_strategy, output.recordId, output.state(), causeOf(output), output.versionBatch, mapped.wish, mapped.digest,
         output.setback, output.answer, mapped.reason, Json::arrayOf(mapped.dictionaries, &DictionaryStamp::toJson),
         mapped.body, output.clearance, DefinitionEdit::toJson(output.edit)});
}

void OutputStore::saveDelivery(const Output& output)
{
    const std::optional<Output::LateCall>& late = output.lateCall;
    m_database.execute("UPDATE output SET state = ?, cause = ?, presence = ?, accepted_digest = ?, target_id = ?, "
                       "setback = ?, answer = ?, call_key = ?, clearance = ?, edit = ?, late_until_ms = ?, "
                       "late_digest = ? WHERE strategy_id = ? AND record_id = ?",
                       {output.state(), causeOf(output), output.presence, output.acceptedDigest, output.targetId,
                        output.setback, output.answer, output.key, output.clearance,
                        DefinitionEdit::toJson(output.edit), late ? std::optional(late->until) : std::nullopt,
                        late ? late->digest : 0, m_strategy, output.recordId});
}

void OutputStore::assessCreatesAgain(State state)
{
    m_database.execute(
        "UPDATE output SET state = ?, cause = ?, clearance = ? WHERE strategy_id = ? AND state = ? AND presence = ?",
        {State::Waiting, unassessedCause, Output::Clearance::Unassessed, m_strategy, state, Output::Presence::Absent});
}

void OutputStore::forgetDeliveries()
{
    // Stale, so that mapping works out each one's state again.
    m_database.execute(
        "UPDATE output SET presence = 0, accepted_digest = 0, target_id = '', setback = 0, answer = NULL, "
        "call_key = '', clearance = 0, edit = NULL, late_until_ms = NULL, stale = 1 WHERE strategy_id = ?",
        {m_strategy});
}

bool OutputStore::hasDelivered()
{
    return m_database.integer(
               "SELECT 1 FROM output WHERE strategy_id = ? AND (presence <> ? OR setback IN (?, ?))",
               {m_strategy, Output::Presence::Absent, Output::Setback::Unanswered, Output::Setback::InDoubt}) != 0;
}

bool OutputStore::hasRowsSent()
{
    return m_database.integer("SELECT 1 FROM output WHERE strategy_id = ? AND state IN (?, ?, ?)",
                              {m_strategy, State::Sent, State::Left, State::Braked}) != 0;
}

bool OutputStore::hasTargetIds()
{
    return m_database.integer("SELECT 1 FROM output WHERE strategy_id = ? AND target_id <> ''", {m_strategy}) != 0;
}

qint64 OutputStore::count(State state)
{
    return m_database.integer("SELECT count(*) FROM output WHERE strategy_id = ? AND state = ?", {m_strategy, state});
}

qint64 OutputStore::countLive()
{
    return m_database.integer("SELECT count(*) FROM output WHERE strategy_id = ? AND presence = ?",
                              {m_strategy, Output::Presence::Live});
}

DeliveryCounts OutputStore::counts(const Barrier& barrier)
{
    const qint64 waiting = count(State::Waiting);
    const qint64 barred = barrier.holds(WriteAction::Update)   ? waiting
                          : barrier.holds(WriteAction::Create) ? countWaiting(WriteAction::Create)
                                                               : 0;
    // A misspelt filter that lets no row through must not pass for a delivery with nothing to do.
    const qint64 braked = count(State::Braked) + barred;
    return {0,
            count(State::Refused) + count(State::Unanswered) + count(State::InDoubt),
            count(State::Held),
            waiting - barred,
            braked == 0 && barrier.hidesRows ? count(State::Excluded) : braked,
            count(State::Skipped)};
}

quint64 OutputStore::digestOf(State state)
{
    quint64 sum = 0;
    Rows row = m_database.query(
        "SELECT record_id || ' ' || wish || ' ' || digest FROM output WHERE strategy_id = ? AND state = ?",
        {m_strategy, state});
    while (row.next())
        sum += digest(row.bytes());
    return sum;
}

std::vector<Cause> OutputStore::causes(int limit)
{
    std::vector<Cause> all;
    for (const State state : troubledStates) {
        Rows row = m_database.query("SELECT cause, min(record_id), count(*) FROM output WHERE strategy_id = ? AND "
                                    "state = ? GROUP BY cause ORDER BY 3 DESC LIMIT ?",
                                    {m_strategy, state, limit});
        while (row.next())
            all.push_back({row.integer(), state, find(row.integer())->why(), row.integer()});
    }
    std::ranges::stable_sort(all, std::greater(), &Cause::rows);
    all.resize(std::min<std::size_t>(all.size(), limit));
    return all;
}

} // namespace tidemark
