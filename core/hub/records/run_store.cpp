#include "core/hub/records/run_store.h"

#include "core/hub/delivery/attempt_store.h"
#include "core/hub/records/evidence_store.h"

namespace tidemark {
namespace {

const std::string selectRuns =
    "SELECT r.id, strategy_id, s.name, kind, state, started_ms, updated_ms, window_from, window_to, resumes, added, "
    "changed, unchanged, failed, deleted, held, late, undated, requests, sent, undelivered, unmapped, waiting, "
    "braked, differences, verdict, doubt, counted, rereads, warnings, error, progress, activity, started_by, due, "
    "modified_from, modified_to FROM run r JOIN strategy s ON s.id = strategy_id ";

Run readRun(Rows& row)
{
    Run run;
    run.batch = row.integer();
    run.strategyId = row.integer();
    run.strategy = row.text();
    run.kind = valueNamed(runKindNames, row.text()).value_or(RunKind::Pull);
    run.state = valueNamed(runStateNames, row.text()).value_or(Run::State::Failed);
    run.started = row.timestamp();
    run.updated = row.timestamp();
    run.window = row.maybeWindow();
    run.resumes = row.maybeInteger();
    run.counts = {row.integer(), row.integer(), row.integer(), row.integer(), row.integer(),
                  row.integer(), row.integer(), row.integer(), row.integer()};
    run.delivery = {row.integer(), row.integer(), row.integer(), row.integer(), row.integer()};
    run.differences = row.integer();
    run.verdict = valueNamed(verdictNames, row.text());
    run.doubt = row.message();
    run.counted = row.maybeInteger();
    run.rereads = row.integer();
    const Json warnings = row.json();
    for (const Json& warning : warnings.items())
        run.warnings.push_back(Message::fromJson(warning));
    if (const Json error = row.json(); !error.isNull())
        run.error = Error::fromJson(error);
    run.progress = row.integer();
    run.activity = row.message();
    run.trigger = {row.named(triggerNames), row.maybeInstant()};
    run.modified = row.maybeWindow();
    return run;
}

} // namespace

qint64 RunStore::begin(qint64 strategyId, RunKind kind, Timestamp now, const RunTrigger& trigger)
{
    return m_database.insert(
        "INSERT INTO run (strategy_id, kind, state, started_ms, updated_ms, started_by, due) VALUES (?, ?, 'running', "
        "?, ?, ?, ?)",
        {strategyId, nameOf(runKindNames, kind), now, now, nameOf(triggerNames, trigger.kind), trigger.due});
}

Result<Run> RunStore::start(qint64 strategyId, RunKind kind, Timestamp now, const RunTrigger& trigger)
{
    markInterrupted(strategyId);
    return run(begin(strategyId, kind, now, trigger));
}

void RunStore::save(const Run& run)
{
    const Counts& counts = run.counts;
    m_database.execute("UPDATE run SET added = ?, changed = ?, unchanged = ?, failed = ?, deleted = ?, held = ?, "
                       "late = ?, undated = ?, requests = ?, counted = ?, rereads = ?, progress = ?, sent = ?, "
                       "undelivered = ?, unmapped = ?, waiting = ?, braked = ?, modified_from = ?, modified_to = ? "
                       "WHERE id = ?",
                       {counts.added,        counts.changed,        counts.unchanged,    counts.failed,
                        counts.deleted,      counts.held,           counts.late,         counts.undated,
                        counts.requests,     run.counted,           run.rereads,         run.progress,
                        run.delivery.sent,   run.delivery.failed,   run.delivery.held,   run.delivery.waiting,
                        run.delivery.braked, startOf(run.modified), endOf(run.modified), run.batch});
    m_database.execute("UPDATE run SET state = ?, updated_ms = ?, window_from = ?, window_to = ?, resumes = ?, "
                       "verdict = ?, doubt = ?, warnings = ?, error = ?, activity = ?, differences = ? WHERE id = ?",
                       {nameOf(runStateNames, run.state), run.updated, startOf(run.window), endOf(run.window),
                        run.resumes, run.verdict ? std::optional(nameOf(verdictNames, *run.verdict)) : std::nullopt,
                        run.doubt, Json::arrayOf(run.warnings, &Message::toJson),
                        run.error ? run.error->toJson() : Json(), run.activity, run.differences, run.batch});
}

Result<Run> RunStore::run(qint64 batch)
{
    Rows row = m_database.query(selectRuns + "WHERE r.id = ?", {batch});
    if (!row.next())
        return invalid(Message::tr("There is no run with the batch number %1.").arg(batch));
    return readRun(row);
}

std::vector<Run> RunStore::list(const RunFilter& filter)
{
    const std::string hasTrouble = "(failed + held + undelivered + unmapped + braked > 0 OR verdict IS NOT NULL AND "
                                   "verdict <> 'complete' OR kind = 'reconcile' AND differences > 0)";
    const std::string outcomes[] = {"1", "state = 'done' AND NOT " + hasTrouble, "state = 'done' AND " + hasTrouble,
                                    "state IN ('failed', 'paused', 'interrupted')"};
    const std::string which =
        filter.strategy.isEmpty() ? "?1 = ''" : "strategy_id = (SELECT id FROM strategy WHERE name = ?1)";
    const std::string search =
        filter.search.isEmpty()
            ? "?6 = ''"
            : "(CAST(r.id AS TEXT) = ?6 OR has_text(?6, s.name, error, warnings, doubt) OR EXISTS (SELECT 1 FROM "
              "request q WHERE q.run_id = r.id AND " +
                  EvidenceStore::requestHasText("?6") + "))";
    const Json kinds = Json::arrayOf(filter.kinds, [](RunKind kind) { return nameOf(runKindNames, kind); });
    const Window during = filter.during.value_or(Window{Instant(), latestTime});
    return m_database
        .query(selectRuns + "WHERE " + which +
                   " AND r.id <= ?2 AND updated_ms >= ?3 AND started_ms < ?4 AND "
                   "(?5 = '[]' OR kind IN (SELECT value FROM json_each(?5))) AND " +
                   outcomes[static_cast<int>(filter.outcome)] + " AND " + search + " ORDER BY r.id DESC LIMIT ?7",
               {filter.strategy, filter.upToBatch.value_or(std::numeric_limits<qint64>::max()), Timestamp(during.from),
                Timestamp(during.to), kinds, filter.search, filter.limit})
        .all(readRun);
}

std::vector<Run> RunStore::latest(qint64 strategyId)
{
    static const Json kinds = Json::arrayOf(allNames(runKindNames));
    static const std::string sql =
        selectRuns + "WHERE r.id IN (SELECT (SELECT id FROM run WHERE strategy_id = ? AND kind = k.value AND "
                     "(any_state OR state NOT IN ('running', 'cancelled')) ORDER BY id DESC LIMIT 1) "
                     "FROM json_each(?) k, (SELECT 0 AS any_state UNION SELECT 1)) ORDER BY r.id DESC";
    return m_database.query(sql, {strategyId, kinds}).all(readRun);
}

std::optional<Instant> RunStore::lastOnTime(qint64 strategyId)
{
    Rows row = m_database.query(
        "SELECT due FROM run WHERE strategy_id = ? AND started_by = 'schedule' ORDER BY id DESC LIMIT 1", {strategyId});
    return row.next() ? row.maybeInstant() : std::nullopt;
}

std::vector<qint64> RunStore::runningStrategies()
{
    return m_database.query("SELECT strategy_id FROM run WHERE state = 'running'").all(&Rows::integer);
}

void RunStore::markInterrupted(qint64 strategyId)
{
    m_database.execute(
        "UPDATE run SET state = 'interrupted', activity = NULL WHERE strategy_id = ? AND state = 'running'",
        {strategyId});
    AttemptStore(m_database, strategyId).settleAbandoned();
}

bool RunStore::requestCancel(qint64 strategyId)
{
    m_database.execute("UPDATE run SET cancel_requested = 1 WHERE strategy_id = ? AND state = 'running'", {strategyId});
    return m_database.integer("SELECT changes()") > 0;
}

bool RunStore::isCancelRequested(qint64 strategyId)
{
    return m_database.integer("SELECT cancel_requested FROM run WHERE strategy_id = ? AND state = 'running'",
                              {strategyId}) != 0;
}

} // namespace tidemark
