#include "core/report/scheduling_columns.h"

#include "core/project/scheduling/run_order.h"

namespace tidemark {
namespace {

Column<StrategyStatus> nameColumn()
{
    return {Message::tr("Strategy"), [](const StrategyStatus& status) { return status.strategy.name; }};
}

QString schedulesText(const StrategyStatus& status)
{
    const Strategy& strategy = status.strategy;
    QStringList parts;
    for (const Schedule& schedule : strategy.schedules)
        parts.append(title(schedule.action).text() + u' ' + schedule.cron);
    if (strategy.deliversAfterPull)
        parts.append(Message::tr("Deliver after each pull").text());
    if (strategy.deliveryHours)
        parts.append(Message::tr("Deliver only %1").arg(strategy.deliveryHours->text()).text());
    return parts.join("  ·  ");
}

} // namespace

std::vector<Column<StrategyStatus>> healthColumns()
{
    using Status = StrategyStatus;
    using C = Column<Status>;
    return {
        nameColumn(),
        {Message::tr("Health"), &Status::stateText},
        C::count(Message::tr("Records"), [](const Status& status) { return status.records.live; }),
        {Message::tr("Lag"), [](const Status& status) { return status.lag ? durationText(*status.lag) : QString(); },
         C::Kind::Number, [](const Status& status) { return status.lag.value_or(-1s).count(); }},
        C::count(Message::tr("Held"), [](const Status& status) { return status.outbox.held; }),
        C::count(Message::tr("Braked"), [](const Status& status) { return status.outbox.braked; }),
        C::count(Message::tr("Waiting"), [](const Status& status) { return status.outbox.waiting; }),
        C::count(Message::tr("Failed"), [](const Status& status) { return status.outbox.failed; }),
        C::count(Message::tr("Drift"),
                 [](const Status& status) {
                     return status.lastComparison ? std::optional(status.lastComparison->differences) : std::nullopt;
                 }),
        {Message::tr("Next run"), &Status::nextRunText}};
}

std::vector<Column<StrategyStatus>> scheduleColumns()
{
    using Status = StrategyStatus;
    return {
        nameColumn(),
        {Message::tr("Health"), &Status::stateText},
        {Message::tr("Next run"), &Status::nextRunText},
        {Message::tr("Runs after"), [](const Status& status) { return predecessorsOf(status.strategy).join(", "); }},
        {Message::tr("Schedules"), schedulesText}};
}

std::vector<Column<SkippedTimes>> skippedColumns()
{
    return {{Message::tr("Strategy"), &SkippedTimes::strategy},
            {Message::tr("Action"), [](const SkippedTimes& times) { return title(times.action).text(); }},
            {Message::tr("First"), [](const SkippedTimes& times) { return localText(times.first); }},
            {Message::tr("Last"), [](const SkippedTimes& times) { return localText(times.last); }},
            Column<SkippedTimes>::count(Message::tr("Count"), &SkippedTimes::count),
            {Message::tr("Skipped because"), [](const SkippedTimes& times) { return times.obstacle.why.text(); }}};
}

std::vector<Column<Alert>> alertColumns()
{
    return {{Message::tr("Alert"), [](const Alert& alert) { return QString::number(alert.id); },
             Column<Alert>::Kind::Number, &Alert::id},
            {Message::tr("State"), &Alert::stateText},
            {Message::tr("Strategy"), &Alert::strategy},
            {Message::tr("Rule"), [](const Alert& alert) { return title(alert.rule).text(); }},
            {Message::tr("Since"), [](const Alert& alert) { return localText(alert.fired); }},
            {Message::tr("What happened"), [](const Alert& alert) { return alert.text.text(); }}};
}

std::vector<Column<ChannelStatus>> channelColumns()
{
    return {{Message::tr("Channel"), [](const ChannelStatus& status) { return status.channel.name; }},
            {Message::tr("Type"), [](const ChannelStatus& status) { return title(status.channel.type); }},
            {Message::tr("Last call"), &ChannelStatus::stateText}};
}

std::vector<Column<Notification>> notificationColumns()
{
    const auto eventText = [](const Notification& one) {
        const Message kinds[] = {Message::tr("Fired"), Message::tr("Reminder"), Message::tr("Resolved"),
                                 Message::tr("Test")};
        return Message::tr("%1: %2").arg(kinds[static_cast<int>(one.event.kind)], title(one.event.rule)).text();
    };
    return {{Message::tr("Time"), [](const Notification& one) { return localText(one.event.at); }},
            {Message::tr("Channel"), &Notification::channel},
            {Message::tr("State"), &Notification::stateText},
            {Message::tr("Strategy"), [](const Notification& one) { return one.event.strategy; }},
            {Message::tr("Event"), eventText},
            Column<Notification>::count(Message::tr("Attempts"), &Notification::attempts),
            {Message::tr("Problem"), [](const Notification& one) { return one.problem.text(); }}};
}

std::vector<StrategyStatus> inRunOrder(const WorkspaceStatus& overall)
{
    std::vector<StrategyStatus> statuses;
    for (const Strategy* strategy : runOrder(overall.project))
        statuses.push_back(*overall.find(strategy->name));
    return statuses;
}

} // namespace tidemark
