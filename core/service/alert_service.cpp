#include "core/service/alert_service.h"

#include "core/alerts/notification_sender.h"
#include "core/alerts/robots.h"
#include "core/hub/alerts/alert_store.h"
#include "core/hub/project/project_store.h"
#include "core/workspace/secrets.h"

namespace tidemark {

Task<std::vector<Alert>> AlertService::list(int resolved)
{
    return m_workers.read([resolved](Database& database) { return AlertStore(database).list(resolved); });
}

Task<Alert> AlertService::answer(qint64 id, const std::function<void(Alert&)>& change)
{
    return m_workers.write([=](Database& database) -> Result<Alert> {
        TM_TRY(Alert alert, AlertStore(database).find(id));
        if (alert.resolved)
            return invalid(Message::tr("Alert %1 is already resolved.").arg(id));
        change(alert);
        AlertStore(database).save(alert);
        return alert;
    });
}

Task<Alert> AlertService::acknowledge(qint64 id)
{
    return answer(id, [](Alert& alert) {
        alert.isAcknowledged = true;
        alert.snoozedUntil.reset();
    });
}

Task<Alert> AlertService::snooze(qint64 id, Seconds length)
{
    return answer(id, [until = m_workers.now() + length](Alert& alert) {
        alert.isAcknowledged = false;
        alert.snoozedUntil = until;
    });
}

Task<std::vector<AlertEvent>> AlertService::eventsAfter(std::optional<qint64> eventId)
{
    return m_workers.read([eventId](Database& database) {
        AlertStore store(database);
        return store.eventsAfter(eventId ? *eventId : store.lastEventId() - 1);
    });
}

Task<std::vector<Notification>> AlertService::notifications(int limit)
{
    return m_workers.read([limit](Database& database) { return ChannelStore(database).notifications(limit); });
}

Task<AlertChannel> AlertService::findChannel(const QString& name)
{
    return m_workers.read([name](Database& database) { return ProjectStore(database).channel(name); });
}

Task<> AlertService::saveChannel(const AlertChannel& channel, const Secret& url, const Secret& key)
{
    return m_workers.run(Workers::Lane::Waiting, [=, this](Database& database) -> Result<> {
        Robot robot{{channel, url, key}};
        if (!url.isEmpty())
            TM_CHECK(robot.address());
        TM_TRY(robot.channel, database.write([&]() -> Result<AlertChannel> {
            ProjectStore store(database);
            if (channel.id == 0 && store.channel(channel.name))
                return invalid(Message::tr("There is already a channel \"%1\".").arg(channel.name));
            TM_CHECK(store.merge({.channels = {channel}}));
            return store.channel(channel.name);
        }));
        Result<> stored = m_secrets.store(robot, m_workers.stopToken());
        TM_CHECK(database.write([&] {
            if (stored)
                ChannelStore(database).retryAt(robot.channel.id, m_workers.now());
            else if (channel.id == 0)
                ChannelStore(database).remove(robot.channel.id);
        }));
        return stored;
    });
}

Task<> AlertService::removeChannel(const QString& name)
{
    return m_workers.run(Workers::Lane::Waiting, [=, this](Database& database) -> Result<> {
        TM_TRY(const AlertChannel channel, database.read([&] { return ProjectStore(database).channel(name); }));
        TM_CHECK(database.write([&] { ChannelStore(database).remove(channel.id); }));
        std::ignore =
            m_secrets.forget(channel, m_workers.stopToken()); // Without a keychain there is nothing to forget.
        return {};
    });
}

Task<> AlertService::sendTest(const QString& name)
{
    return m_workers.run(Workers::Lane::Waiting, [=, this](Database& database) -> Result<> {
        TM_TRY(const AlertChannel channel, database.read([&] { return ProjectStore(database).channel(name); }));
        const Result<std::size_t> sent = notify(m_workers, m_secrets, channel, {AlertEvent::test(m_workers.now())});
        TM_CHECK(database.write([&] {
            ChannelStore(database).noteCall(channel.id, m_workers.now(), sent ? Message() : sent.error().what);
            if (sent)
                ChannelStore(database).retryAt(channel.id, m_workers.now());
        }));
        return sent ? Result<>() : fail(sent.error());
    });
}

} // namespace tidemark
