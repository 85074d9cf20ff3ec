#include "core/hub/alerts/alert_store.h"

namespace tidemark {
namespace {

const std::string selectAlerts =
    "SELECT a.id, strategy_id, s.name, rule, text, fired_at, announced_at, resolved_at, acknowledged, "
    "snoozed_until FROM alert a JOIN strategy s ON s.id = strategy_id ";
const std::string eventColumns = "e.id, a.id, s.name, a.rule, e.kind, e.at, e.text";
const std::string eventTables =
    "alert_event e JOIN alert a ON a.id = e.alert_id JOIN strategy s ON s.id = a.strategy_id";
const std::string selectNotifications =
    "SELECT n.id, c.id, c.name, " + eventColumns + ", n.state, attempts, next_try, n.problem FROM " + eventTables +
    " JOIN notification n ON n.event_id = e.id JOIN channel c ON c.id = n.channel_id ";

Alert readAlert(Rows& row)
{
    return {row.integer(),      row.integer(),      row.text(), row.named(alertRuleNames), row.message(), row.instant(),
            row.maybeInstant(), row.maybeInstant(), row.flag(), row.maybeInstant()};
}

AlertEvent readEvent(Rows& row)
{
    return {row.integer(), row.integer(), row.text(), row.named(alertRuleNames), row.named(alertEventNames),
            row.instant(), row.message()};
}

Notification readNotification(Rows& row)
{
    return {row.integer(), row.integer(), row.text(),   readEvent(row), row.named(notificationStateNames),
            row.integer(), row.instant(), row.message()};
}

} // namespace

std::vector<Alert> AlertStore::open(qint64 strategyId)
{
    return m_database.query(selectAlerts + "WHERE strategy_id = ? AND resolved_at IS NULL ORDER BY a.id", {strategyId})
        .all(readAlert);
}

std::vector<Alert> AlertStore::list(int resolved)
{
    return m_database
        .query(selectAlerts + "WHERE a.id IN (SELECT id FROM alert WHERE resolved_at IS NULL UNION ALL SELECT * FROM "
                              "(SELECT id FROM alert WHERE resolved_at NOTNULL ORDER BY id DESC LIMIT ?)) ORDER BY "
                              "resolved_at NOTNULL, a.id DESC",
               {resolved})
        .all(readAlert);
}

Result<Alert> AlertStore::find(qint64 id)
{
    Rows row = m_database.query(selectAlerts + "WHERE a.id = ?", {id});
    if (!row.next())
        return invalid(Message::tr("There is no alert %1.").arg(id));
    return readAlert(row);
}

std::optional<Alert> AlertStore::last(qint64 strategyId, AlertRule rule)
{
    Rows row = m_database.query(selectAlerts + "WHERE strategy_id = ? AND rule = ? ORDER BY a.id DESC LIMIT 1",
                                {strategyId, nameOf(alertRuleNames, rule)});
    return row.next() ? std::optional(readAlert(row)) : std::nullopt;
}

void AlertStore::save(Alert& alert)
{
    if (alert.id == 0) {
        alert.id = m_database.insert(
            "INSERT INTO alert (strategy_id, rule, text, fired_at, acknowledged) VALUES (?, ?, '', ?, 0)",
            {alert.strategyId, nameOf(alertRuleNames, alert.rule), alert.fired});
    }
    m_database.execute(
        "UPDATE alert SET text = ?, announced_at = ?, resolved_at = ?, acknowledged = ?, snoozed_until = ? WHERE id = "
        "?",
        {alert.text, alert.announced, alert.resolved, alert.isAcknowledged, alert.snoozedUntil, alert.id});
}

qint64 AlertStore::addEvent(const AlertEvent& event)
{
    return m_database.insert("INSERT INTO alert_event (alert_id, kind, at, text) VALUES (?, ?, ?, ?)",
                             {event.alertId, nameOf(alertEventNames, event.kind), event.at, event.text});
}

std::vector<AlertEvent> AlertStore::eventsAfter(qint64 eventId)
{
    return m_database
        .query("SELECT " + eventColumns + " FROM " + eventTables + " WHERE e.id > ? ORDER BY e.id", {eventId})
        .all(readEvent);
}

qint64 AlertStore::lastEventId()
{
    return m_database.integer("SELECT max(id) FROM alert_event");
}

ChannelStatus ChannelStore::statusOf(const AlertChannel& channel)
{
    Rows row = m_database.query("SELECT last_call, problem FROM channel WHERE id = ?", {channel.id});
    return row.next() ? ChannelStatus{channel, row.maybeInstant(), row.message()} : ChannelStatus{channel};
}

void ChannelStore::noteCall(qint64 channelId, Instant at, const Message& problem)
{
    m_database.execute("UPDATE channel SET last_call = ?, problem = ? WHERE id = ?", {at, problem, channelId});
}

void ChannelStore::remove(qint64 channelId)
{
    m_database.execute("DELETE FROM channel WHERE id = ?", {channelId});
}

void ChannelStore::enqueue(qint64 channelId, const AlertEvent& event)
{
    m_database.execute(
        "INSERT INTO notification (event_id, channel_id, next_try) SELECT ?, id, ? FROM channel WHERE id = ?",
        {event.id, event.at, channelId});
}

std::vector<Notification> ChannelStore::waiting(qint64 channelId, int limit)
{
    return m_database
        .query(selectNotifications + "WHERE channel_id = ? AND n.state = 'waiting' ORDER BY n.id LIMIT ?",
               {channelId, limit})
        .all(readNotification);
}

std::vector<Notification> ChannelStore::notifications(int limit)
{
    return m_database.query(selectNotifications + "ORDER BY n.id DESC LIMIT ?", {limit}).all(readNotification);
}

void ChannelStore::save(const Notification& notification)
{
    m_database.execute("UPDATE notification SET state = ?, attempts = ?, next_try = ?, problem = ? WHERE id = ?",
                       {nameOf(notificationStateNames, notification.state), notification.attempts, notification.nextTry,
                        notification.problem, notification.id});
}

void ChannelStore::retryAt(qint64 channelId, Instant time)
{
    m_database.execute("UPDATE notification SET next_try = ? WHERE channel_id = ? AND state = 'waiting'",
                       {time, channelId});
}

} // namespace tidemark
