#include "core/hub/alerts/activity_store.h"

namespace tidemark {
namespace {

CallLoad readCallLoad(Rows& row)
{
    return {row.instant(), row.integer(), row.integer(), row.integer(), Millis(row.integer()), Millis(row.integer())};
}

} // namespace

void ActivityStore::addRows(qint64 strategyId, const Throughput& rows)
{
    for (const Seconds step : {1s, 3600s}) {
        m_database.execute("INSERT INTO activity VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
                           "pulled = pulled + excluded.pulled, written = written + excluded.written, failed = failed + "
                           "excluded.failed",
                           {step.count(), rows.at - rows.at.time_since_epoch() % step, strategyId, rows.pulled,
                            rows.written, rows.failed});
    }
}

void ActivityStore::addCalls(const std::vector<RequestReport>& requests)
{
    for (const RequestReport& request : requests) {
        if (request.connectionId == 0)
            continue;
        m_database.execute(
            "INSERT INTO call_minute VALUES (?, ?, 1, ?, ?, ?) ON CONFLICT DO UPDATE SET calls = calls + 1, "
            "throttled = throttled + excluded.throttled, elapsed = elapsed + excluded.elapsed, "
            "slowest = max(slowest, excluded.slowest)",
            {request.connectionId, Instant(std::chrono::floor<std::chrono::minutes>(request.at)), request.status == 429,
             request.elapsed.count(), request.elapsed.count()});
    }
}

std::vector<Throughput> ActivityStore::rows(const Period& period, qint64 strategyId)
{
    return m_database
        .query("SELECT at - at % ?, sum(pulled), sum(written), sum(failed) FROM activity WHERE step = ? AND at >= ? "
               "AND at < ? "
               "AND ? IN (0, strategy_id) GROUP BY 1 ORDER BY 1",
               {period.step.count(), period.step < 1h ? 1 : 3600, period.range.from, period.range.to, strategyId})
        .all([](Rows& row) {
            return Throughput{row.instant(), row.integer(), row.integer(), row.integer()};
        });
}

std::vector<CallLoad> ActivityStore::calls(const Period& period, qint64 connectionId)
{
    return m_database
        .query(
            "SELECT at - at % ?, sum(calls), max(calls), sum(throttled), sum(elapsed), max(slowest) FROM call_minute "
            "WHERE connection_id = ? AND at >= ? AND at < ? GROUP BY 1 ORDER BY 1",
            {period.step.count(), connectionId, period.range.from, period.range.to})
        .all(readCallLoad);
}

std::vector<CallLoad> ActivityStore::lastMinutes(qint64 connectionId, int count)
{
    return m_database
        .query("SELECT at, calls, calls, throttled, elapsed, slowest FROM call_minute WHERE connection_id = ? ORDER BY "
               "at DESC LIMIT ?",
               {connectionId, count})
        .all(readCallLoad);
}

std::vector<AgeBand> ActivityStore::ages(Instant now, qint64 strategyId)
{
    std::vector<AgeBand> bands = AgeBand::all(now);
    // A record's band is the number of band ends that it has reached. The undated have the last.
    std::string band = "0";
    for (const AgeBand& one : bands) {
        if (one.modified)
            band += " + (modified_at >= " + std::to_string(epochSeconds(one.modified->to)) + ")";
    }
    Rows row = m_database.query("SELECT " + band +
                                    ", count(*) FROM record WHERE NOT deleted AND (modified_at NOTNULL OR undated) AND "
                                    "(? = 0 OR dataset_id = (SELECT dataset_id FROM strategy WHERE id = ?)) GROUP BY 1",
                                {strategyId, strategyId});
    const qint64 undated = std::ssize(bands) - 1;
    while (row.next()) {
        const std::optional<qint64> reached = row.maybeInteger();
        bands[reached ? std::min(*reached, undated - 1) : undated].rows += row.integer();
    }
    return bands;
}

} // namespace tidemark
