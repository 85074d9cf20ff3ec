#pragma once

#include "core/hub/db/database.h"
#include "core/state/alerts/alert.h"

namespace tidemark {

/// Alerts, and what people have been told about them.
class AlertStore {
public:
    explicit AlertStore(Database& database) : m_database(database) {}

    std::vector<Alert> open(qint64 strategyId);
    /// The open ones and then the last `resolved` others, each newest first.
    std::vector<Alert> list(int resolved);
    Result<Alert> find(qint64 id);
    std::optional<Alert> last(qint64 strategyId, AlertRule rule);
    /// Gives an alert with the id 0 its id.
    void save(Alert& alert);

    /// Returns its id.
    qint64 addEvent(const AlertEvent& event);
    /// Oldest first.
    std::vector<AlertEvent> eventsAfter(qint64 eventId);
    qint64 lastEventId();

private:
    Database& m_database;
};

/// The channels, and the events on their way through them.
class ChannelStore {
public:
    explicit ChannelStore(Database& database) : m_database(database) {}

    ChannelStatus statusOf(const AlertChannel& channel);
    void noteCall(qint64 channelId, Instant at, const Message& problem);
    void remove(qint64 channelId);

    void enqueue(qint64 channelId, const AlertEvent& event);
    /// Oldest first.
    std::vector<Notification> waiting(qint64 channelId, int limit);
    /// Newest first.
    std::vector<Notification> notifications(int limit);
    void save(const Notification& notification);
    /// For a channel that has been mended.
    void retryAt(qint64 channelId, Instant time);

private:
    Database& m_database;
};

} // namespace tidemark
