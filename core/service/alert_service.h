#pragma once

#include "core/base/secret.h"
#include "core/state/alerts/alert.h"
#include "core/workspace/task.h"

namespace tidemark {

class Secrets;
class Workers;

/// Shows alerts, takes a person's answer to them, and keeps the channels. A Scheduler raises and sends them.
class AlertService {
public:
    AlertService(Workers& workers, Secrets& secrets) : m_workers(workers), m_secrets(secrets) {}

    /// The open ones, and then the last `resolved` others.
    Task<std::vector<Alert>> list(int resolved);
    /// It sends no more reminders.
    Task<Alert> acknowledge(qint64 id);
    /// It is quiet for so long, even if it resolves and fires again, and then reminds.
    Task<Alert> snooze(qint64 id, Seconds length);
    /// Oldest first. With no id, only the last, from which a watcher can go on.
    Task<std::vector<AlertEvent>> eventsAfter(std::optional<qint64> eventId);
    /// Newest first.
    Task<std::vector<Notification>> notifications(int limit);

    Task<AlertChannel> findChannel(const QString& name);
    /// Adds one with the id 0, and else updates it. An empty secret stays as it is.
    Task<> saveChannel(const AlertChannel& channel, const Secret& url = {}, const Secret& key = {});
    /// With its secrets.
    Task<> removeChannel(const QString& name);
    Task<> sendTest(const QString& name);

private:
    Task<Alert> answer(qint64 id, const std::function<void(Alert&)>& change);

    Workers& m_workers;
    Secrets& m_secrets;
};

} // namespace tidemark
