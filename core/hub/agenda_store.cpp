#include "core/hub/agenda_store.h"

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

std::optional<Instant> AgendaStore::enabledAt(qint64 strategyId)
{
    Rows row = m_database.query("SELECT enabled_at FROM strategy WHERE id = ?", {strategyId});
    return row.next() ? row.maybeInstant() : std::nullopt;
}

void AgendaStore::enable(qint64 strategyId, Instant now)
{
    m_database.execute("UPDATE strategy SET enabled_at = ? WHERE id = ? AND enabled_at IS NULL", {now, strategyId});
}

void AgendaStore::disable(qint64 strategyId)
{
    m_database.execute("UPDATE strategy SET enabled_at = NULL WHERE id = ?", {strategyId});
    m_database.execute("DELETE FROM appointment WHERE strategy_id = ?", {strategyId});
}

std::vector<Appointment> AgendaStore::appointments(qint64 strategyId)
{
    return m_database
        .query("SELECT line, seen_until, due, due_since, obstacle, why, started FROM appointment WHERE strategy_id = ?",
               {strategyId})
        .all([strategyId](Rows& row) {
            Appointment appointment{strategyId, row.text(), row.instant(), row.maybeInstant(), row.instant()};
            if (const Obstacle obstacle{row.named(obstacleNames), row.message()}; !obstacle.why.isEmpty())
                appointment.obstacle = obstacle;
            appointment.started = row.maybeInstant();
            return appointment;
        });
}

void AgendaStore::save(const Appointment& appointment)
{
    if (!enabledAt(appointment.strategyId))
        return;
    const Obstacle obstacle = appointment.obstacle.value_or(Obstacle());
    m_database.execute("INSERT OR REPLACE INTO appointment VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                       {appointment.strategyId, appointment.line, appointment.seenUntil, appointment.due,
                        appointment.dueSince, nameOf(obstacleNames, obstacle.kind), obstacle.why, appointment.started});
}

void AgendaStore::remove(const Appointment& appointment)
{
    m_database.execute("DELETE FROM appointment WHERE strategy_id = ? AND line = ?",
                       {appointment.strategyId, appointment.line});
}

void AgendaStore::finish(qint64 strategyId, const QString& line)
{
    m_database.execute("UPDATE appointment SET started = NULL WHERE strategy_id = ? AND line = ?", {strategyId, line});
}

void AgendaStore::addSkipped(const Appointment& appointment, const SkippedTimes& times)
{
    if (!enabledAt(appointment.strategyId))
        return;
    const qint64 earlier = m_database.integer(
        "SELECT id FROM skipped WHERE id = (SELECT max(id) FROM skipped WHERE strategy_id = ? AND noted_at >= ? AND "
        "line = ?) "
        "AND first_due >= ? AND why = ?",
        {appointment.strategyId, appointment.dueSince, appointment.line, appointment.dueSince, times.obstacle.why});
    if (earlier != 0) {
        return m_database.execute("UPDATE skipped SET last_due = ?, times = times + ?, noted_at = ? WHERE id = ?",
                                  {times.last, times.count, times.notedAt, earlier});
    }
    m_database.execute("INSERT INTO skipped VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       {appointment.strategyId, appointment.line, nameOf(scheduleActionNames, times.action),
                        times.first, times.last, times.count, nameOf(obstacleNames, times.obstacle.kind),
                        times.obstacle.why, times.notedAt});
}

std::vector<SkippedTimes> AgendaStore::skipped(qint64 strategyId, int limit)
{
    return m_database
        .query(selectSkipped + "WHERE ? IN (0, strategy_id) ORDER BY k.id DESC LIMIT ?", {strategyId, limit})
        .all(readSkipped);
}

std::optional<SkippedTimes> AgendaStore::lastMissed(qint64 strategyId)
{
    Rows row = m_database.query(
        selectSkipped + "WHERE strategy_id = ? AND obstacle <> 'off_hours' ORDER BY noted_at DESC, times DESC LIMIT 1",
        {strategyId});
    return row.next() ? std::optional(readSkipped(row)) : std::nullopt;
}

} // namespace tidemark
