#include "core/hub/scheduling/schedule_store.h"

namespace tidemark {
namespace {

const std::string selectSkipped = "SELECT k.id, s.name, action, first_due, last_due, times, obstacle, why, noted_at "
                                  "FROM skipped k JOIN strategy s ON s.id = strategy_id ";

SkippedTimes readSkipped(Rows& row)
{
    return {row.integer(),
            row.text(),
            row.named(scheduleActionNames),
            row.instant(),
            row.instant(),
            row.integer(),
            {row.named(obstacleNames), row.message()},
            row.instant()};
}

} // namespace

std::optional<Instant> ScheduleStore::enabledAt(qint64 strategyId)
{
    Rows row = m_database.query("SELECT enabled_at FROM strategy WHERE id = ?", {strategyId});
    return row.next() ? row.maybeInstant() : std::nullopt;
}

void ScheduleStore::enable(qint64 strategyId, Instant now)
{
    m_database.execute("UPDATE strategy SET enabled_at = ? WHERE id = ? AND enabled_at IS NULL", {now, strategyId});
}

void ScheduleStore::disable(qint64 strategyId)
{
    m_database.execute("UPDATE strategy SET enabled_at = NULL WHERE id = ?", {strategyId});
    m_database.execute("DELETE FROM appointment WHERE strategy_id = ?", {strategyId});
}

std::vector<ScheduleCursor> ScheduleStore::cursors(qint64 strategyId)
{
    return m_database
        .query("SELECT line, seen_until, due, due_since, obstacle, why, started FROM appointment WHERE strategy_id = ?",
               {strategyId})
        .all([strategyId](Rows& row) {
            ScheduleCursor cursor{strategyId, row.text(), row.instant(), row.maybeInstant(), row.instant()};
            if (const SkipReason obstacle{row.named(obstacleNames), row.message()}; !obstacle.why.isEmpty())
                cursor.obstacle = obstacle;
            cursor.started = row.maybeInstant();
            return cursor;
        });
}

void ScheduleStore::save(const ScheduleCursor& cursor)
{
    if (!enabledAt(cursor.strategyId))
        return;
    const SkipReason obstacle = cursor.obstacle.value_or(SkipReason());
    m_database.execute("INSERT OR REPLACE INTO appointment VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                       {cursor.strategyId, cursor.line, cursor.seenUntil, cursor.due, cursor.dueSince,
                        nameOf(obstacleNames, obstacle.kind), obstacle.why, cursor.started});
}

void ScheduleStore::remove(const ScheduleCursor& cursor)
{
    m_database.execute("DELETE FROM appointment WHERE strategy_id = ? AND line = ?", {cursor.strategyId, cursor.line});
}

void ScheduleStore::finish(qint64 strategyId, const QString& line)
{
    m_database.execute("UPDATE appointment SET started = NULL WHERE strategy_id = ? AND line = ?", {strategyId, line});
}

void ScheduleStore::addSkipped(const ScheduleCursor& cursor, const SkippedTimes& times)
{
    if (!enabledAt(cursor.strategyId))
        return;
    const qint64 earlier = m_database.integer(
        "SELECT id FROM skipped WHERE id = (SELECT max(id) FROM skipped WHERE strategy_id = ? AND noted_at >= ? AND "
        "line = ?) "
        "AND first_due >= ? AND why = ?",
        {cursor.strategyId, cursor.dueSince, cursor.line, cursor.dueSince, times.obstacle.why});
    if (earlier != 0) {
        return m_database.execute("UPDATE skipped SET last_due = ?, times = times + ?, noted_at = ? WHERE id = ?",
                                  {times.last, times.count, times.notedAt, earlier});
    }
    m_database.execute("INSERT INTO skipped VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       {cursor.strategyId, cursor.line, nameOf(scheduleActionNames, times.action), times.first,
                        times.last, times.count, nameOf(obstacleNames, times.obstacle.kind), times.obstacle.why,
                        times.notedAt});
}

std::vector<SkippedTimes> ScheduleStore::skipped(qint64 strategyId, int limit)
{
    return m_database
        .query(selectSkipped + "WHERE ? IN (0, strategy_id) ORDER BY k.id DESC LIMIT ?", {strategyId, limit})
        .all(readSkipped);
}

std::optional<SkippedTimes> ScheduleStore::lastMissed(qint64 strategyId)
{
    Rows row = m_database.query(
        selectSkipped + "WHERE strategy_id = ? AND obstacle <> 'off_hours' ORDER BY noted_at DESC, times DESC LIMIT 1",
        {strategyId});
    return row.next() ? std::optional(readSkipped(row)) : std::nullopt;
}

} // namespace tidemark
