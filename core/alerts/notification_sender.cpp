#include "core/alerts/notification_sender.h"

#include "core/alerts/robots.h"
#include "core/hub/alerts/alert_store.h"
#include "core/workspace/secrets.h"

namespace tidemark {
namespace {

constexpr int mostOffered = 200;
constexpr Seconds longestRetryGap = 1h;
constexpr Seconds givenUpAfter = 24h;

bool isDue(const ChannelStatus& status, const std::vector<Notification>& waiting, Instant now)
{
    using std::chrono::minutes;
    if (status.channel.type == AlertChannel::Type::Heartbeat)
        return !status.lastCall || std::chrono::floor<minutes>(*status.lastCall) != std::chrono::floor<minutes>(now);
    // A time further off than any gap is from before the clock was set back.
    return std::ranges::any_of(
        waiting, [now](const Notification& one) { return one.nextTry <= now || one.nextTry > now + longestRetryGap; });
}

} // namespace

Result<std::size_t> notify(Workers& workers, const Secrets& secrets, const AlertChannel& channel,
                           const std::vector<AlertEvent>& events)
{
    TM_TRY(const ChannelAccess access, secrets.of(channel, workers.stopToken()));
    const Robot robot{access};
    TM_TRY(const Robot::Letter letter, robot.compose(workers.name(), events, workers.clock().now()));
    TM_CHECK(robot.send(letter.request, workers.stopToken()));
    return letter.events;
}

Result<> NotificationSender::perform(Database& database, const WorkspaceStatus& overall)
{
    for (const ChannelStatus& status : overall.channels) {
        const AlertChannel& channel = status.channel;
        TM_TRY(const std::vector<Notification> waiting,
               database.read([&] { return ChannelStore(database).waiting(channel.id, mostOffered); }));
        if (m_tasks.contains(channel.id) || !isDue(status, waiting, overall.now))
            continue;
        std::vector<AlertEvent> events;
        std::ranges::transform(waiting, std::back_inserter(events), &Notification::event);
        m_tasks.emplace(channel.id,
                        UnderWay{waiting, m_workers.run(Workers::Lane::Waiting, [this, channel, events](Database&) {
                                     return notify(m_workers, m_secrets, channel, events);
                                 })});
    }
    return {};
}

void NotificationSender::settle(Database& database, qint64 id, const std::vector<Notification>& offered,
                                const Result<std::size_t>& sent)
{
    if (!sent && m_workers.stopToken().stop_requested())
        return;
    const Instant now = m_workers.now();
    const Message problem = sent ? Message() : sent.error().what;
    ChannelStore store(database);
    store.noteCall(id, now, problem);
    if (sent)
        store.retryAt(id, now);
    if (!sent && !offered.empty()) {
        m_log(Message::tr("The channel \"%1\" failed: %2").arg(offered.front().channel, problem));
        qCWarning(schedulerLog) << "channel" << offered.front().channel
                                << "failed:" << qUtf8Printable(logText(sent.error()));
    }
    for (std::size_t i = 0; i < sent.value_or(offered.size()); ++i) {
        Notification one = offered[i];
        one.nextTry = now + std::min<Seconds>(1min * (1 << std::min<qint64>(one.attempts++, 10)), longestRetryGap);
        one.problem = problem;
        if (sent || now > one.event.at + givenUpAfter)
            one.state = sent ? Notification::State::Sent : Notification::State::Abandoned;
        store.save(one);
    }
}

} // namespace tidemark
