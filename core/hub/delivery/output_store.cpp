#include "core/hub/delivery/output_store.h"

#include "core/base/crypto.h"
#include "core/base/json_parser.h"
#include "core/hub/delivery/link_store.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

using State = Output::State;

// QtSql's cost is by the column. So the four enums share one, and so does all that most rows lack.
const std::string selectColumns =
    "SELECT record_id, version_batch, body, digest, dictionaries, accepted_digest, target_id, "
    "wish | (presence << 8) | (setback << 16) | (clearance << 24), "
    "iif(coalesce(reason, answer, edit, late_until_ms) NOTNULL OR setback, json_object('reason', json(reason), "
    "'answer', json(answer), 'key', call_key, 'edit', json(edit), 'until', late_until_ms, 'digest', late_digest), "
    "NULL)";
const std::string selectOutputs = selectColumns + " FROM output WHERE strategy_id = ? AND ";
constexpr qsizetype mostBytesInBatch = 1 << 20;

/// Row after row has the same, so it is parsed only when it changes.
std::vector<DictionaryStamp> stampsIn(const QByteArray& json)
{
    thread_local std::pair<QByteArray, std::vector<DictionaryStamp>> last;
    if (json != last.first)
        last = {json, DictionaryStamp::listFrom(parseStoredJson(json))};
    return last.second;
}

void readRarities(const Json& rare, Output& output)
{
    output.mapped.reason = Message::fromJson(rare["reason"]);
    output.answer = Message::fromJson(rare["answer"]);
    output.key = rare["key"].text();
    output.edit = DefinitionEdit::fromJson(rare["edit"]);
    if (const std::optional<qint64> until = rare["until"].toInteger())
        output.lateCall = {fromEpochMillis(*until), rare["digest"].toInteger().value_or(0)};
}

Output readOutput(Rows& row)
{
    Output output{.recordId = row.integer(),
                  .versionBatch = row.integer(),
                  .mapped = {.body = row.bytes(), .digest = row.integer(), .dictionaries = stampsIn(row.bytes())},
                  .acceptedDigest = row.integer(),
                  .targetId = row.text()};
    const qint64 enums = row.integer();
    output.mapped.wish = static_cast<Output::Wish>(enums & 0xff);
    output.presence = static_cast<Output::Presence>(enums >> 8 & 0xff);
    output.setback = static_cast<Output::Setback>(enums >> 16 & 0xff);
    output.clearance = static_cast<Output::Clearance>(enums >> 24);
    if (const Json rare = row.json(); !rare.isNull())
        readRarities(rare, output);
    return output;
}

std::vector<Output> readBatch(Rows rows, int limit)
{
    std::vector<Output> batch;
    batch.reserve(std::min(limit, 10'000));
    for (qsizetype bytes = 0; bytes < mostBytesInBatch && rows.next();)
        bytes += batch.emplace_back(readOutput(rows)).mapped.body.size();
    return batch;
}

// In the place of its action, for a waiting row that the brake has not finished with.
constexpr qint64 unassessedCause = -1;
constexpr qint64 unweighedCause = -2;

constexpr State troubledStates[] = {State::Held, State::Unanswered, State::InDoubt, State::Refused};

} // namespace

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

SqlValue storedStamps(const std::vector<DictionaryStamp>& stamps)
{
    // Row after row has the same.
    thread_local std::pair<std::vector<DictionaryStamp>, SqlValue> last{{}, Json::array()};
    if (stamps != last.first)
        last = {stamps, Json::arrayOf(stamps, &DictionaryStamp::toJson)};
    return last.second;
}

QHash<qint64, Output> OutputStore::findAll(std::span<const qint64> recordIds)
{
    static const std::string sql =
        selectColumns + " FROM json_each(?) CROSS JOIN output ON strategy_id = ? AND record_id = value";
    QHash<qint64, Output> found;
    for (Rows row = m_database.query(sql, {idList(recordIds), m_strategy}); row.next();) {
        Output output = readOutput(row);
        const qint64 recordId = output.recordId;
        found.emplace(recordId, std::move(output));
    }
    return found;
}

std::optional<Output> OutputStore::find(qint64 recordId)
{
    static const std::string sql = selectOutputs + "record_id = ?";
    Rows row = m_database.query(sql, {m_strategy, recordId});
    return row.next() ? std::optional(readOutput(row)) : std::nullopt;
}

std::vector<Output> OutputStore::waiting(WriteAction action, qint64 afterRecord, int limit)
{
    return readBatch(
        m_database.query(selectOutputs + "state = ? AND cause = ? AND record_id > ? ORDER BY record_id LIMIT ?",
                         {m_strategy, State::Waiting, action, afterRecord, limit}),
        limit);
}

qint64 OutputStore::countWaiting(WriteAction action)
{
    return m_database.integer("SELECT count(*) FROM output WHERE strategy_id = ? AND state = ? AND cause = ?",
                              {m_strategy, State::Waiting, action});
}

std::vector<Output> OutputStore::unassessed(int limit)
{
    return readBatch(m_database.query(selectOutputs + "state = ? AND cause = ? LIMIT ?",
                                      {m_strategy, State::Waiting, unassessedCause, limit}),
                     limit);
}

void OutputStore::forEachWanted(const std::function<void(qint64, const QByteArray&)>& visit)
{
    Rows row = m_database.query("SELECT record_id, body FROM output WHERE strategy_id = ? AND wish = ?",
                                {m_strategy, Output::Wish::Send});
    while (row.next()) {
        const qint64 recordId = row.integer();
        visit(recordId, row.bytes());
    }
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

QSet<QString> OutputStore::knownAmong(const QStringList& targetIds)
{
    QSet<QString> known;
    for (Rows row =
             m_database.query("SELECT key FROM json_each(?) WHERE EXISTS (SELECT 1 FROM output WHERE strategy_id "
                              "= ? AND target_id = value AND target_id <> '')",
                              {Json::arrayOf(targetIds), m_strategy});
         row.next();)
        known.insert(targetIds[row.integer()]);
    return known;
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
        "UPDATE sending SET body = o.body FROM (SELECT body FROM output WHERE strategy_id = ?1 AND "
        "record_id = ?2) o WHERE strategy_id = ?1 AND record_id = ?2 AND sending.body = 0 AND o.body IS NOT ?3",
        {m_strategy, output.recordId, mapped.body});
    m_database.execute(
        "UPDATE output SET state = ?, cause = ?, version_batch = ?, wish = ?, digest = ?, setback = ?, answer = ?, "
        "reason = ?, dictionaries = ?, body = ?, clearance = ?, edit = ?, stale = 0 WHERE strategy_id = ? AND "
        "record_id = ?",
        {output.state(), causeOf(output), output.versionBatch, mapped.wish, mapped.digest, output.setback,
         output.answer, mapped.reason, storedStamps(mapped.dictionaries), mapped.body, output.clearance,
         DefinitionEdit::toJson(output.edit), m_strategy, output.recordId});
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

bool OutputStore::markSent(qint64 firstAttempt, qint64 lastAttempt)
{
    m_database.execute(
        "UPDATE OR FAIL output INDEXED BY output_by_record SET state = ?, cause = 0, presence = ?, accepted_digest = "
        "s.digest, target_id = s.target_id, answer = NULL, call_key = '', clearance = ?, edit = NULL FROM sending s "
        "NOT INDEXED WHERE s.id BETWEEN ? AND ? AND output.strategy_id = s.strategy_id AND output.record_id = "
        "s.record_id AND output.digest = s.digest AND state = ? AND wish = ? AND clearance = ? AND late_until_ms "
        "ISNULL AND provides ISNULL",
        {State::Sent, Output::Presence::Live, Output::Clearance::Unassessed, firstAttempt, lastAttempt, State::Waiting,
         Output::Wish::Send, Output::Clearance::Harmless});
    return m_database.integer("SELECT changes()") == lastAttempt - firstAttempt + 1;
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
