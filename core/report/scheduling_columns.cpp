#include "core/report/scheduling_columns.h"

#include "core/project/scheduling/run_order.h"

#include <numeric>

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
    return {nameColumn(),
            {Message::tr("Health"), &Status::stateText},
            {Message::tr("Next run"), &Status::nextRunText},
            {Message::tr("Runs after"), [](const Status& status) { return status.predecessors.join(", "); }},
            {Message::tr("Schedules"), schedulesText, Column<StrategyStatus>::Kind::Code}};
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

std::vector<Attention> needsOf(const NamedStatus& workspace)
{
    if (!workspace.overall)
        return {{{}, workspace.overall.error().what, Attention::Fix::Strategy, true}};
    std::vector<Attention> needs = whatNeedsAPerson(*workspace.overall);
    std::erase_if(needs, std::mem_fn(&Attention::isOnlyListed));
    return needs;
}

qint64 countIn(const NamedStatus& workspace, StrategyStatus::State state)
{
    if (!workspace.overall)
        return 0;
    return std::ranges::count(workspace.overall->statuses, state, &StrategyStatus::state);
}

std::vector<Column<NamedStatus>> workspaceColumns()
{
    const auto sum = [](const Message& heading, qint64 (*share)(const StrategyStatus&)) {
        return Column<NamedStatus>::count(heading, [share](const NamedStatus& one) -> std::optional<qint64> {
            if (!one.overall)
                return std::nullopt;
            return std::transform_reduce(one.overall->statuses.begin(), one.overall->statuses.end(), qint64{0},
                                         std::plus(), share);
        });
    };
    const auto health = [](const NamedStatus& one) {
        const qint64 needs = std::ssize(needsOf(one));
        const qint64 unstarted = countIn(one, StrategyStatus::State::NeedsInit);
        const bool mayLackRows = countIn(one, StrategyStatus::State::MayLackRows) > 0;
        return (!one.overall    ? Message::tr("Cannot be opened")
                : needs > 0     ? Message::tr("%Ln problem(s)", nullptr, needs)
                : unstarted > 0 ? Message::tr("%1 without a full init").arg(countText(unstarted))
                : mayLackRows   ? Message::tr("May lack rows")
                                : Message::tr("Healthy"))
            .text();
    };
    const auto lastRun = [](const NamedStatus& one) {
        Timestamp last;
        for (const StrategyStatus& status : one.overall ? one.overall->statuses : std::vector<StrategyStatus>())
            last = std::max(last, status.latestRun ? status.latestRun->started : last);
        return last == Timestamp() ? QString() : localText(last);
    };
    return {{Message::tr("Workspace"), &NamedStatus::workspace},
            {Message::tr("State"), health},
            sum(Message::tr("Strategies"), [](const StrategyStatus&) -> qint64 { return 1; }),
            sum(Message::tr("Scheduled"),
                [](const StrategyStatus& status) -> qint64 { return status.enabledAt.has_value(); }),
            sum(Message::tr("Records"),
                [](const StrategyStatus& status) { return status.strategy.pulls() ? status.records.live : 0; }),
            sum(Message::tr("Waiting"), [](const StrategyStatus& status) { return status.outbox.waiting; }),
            sum(Message::tr("Held or failed"),
                [](const StrategyStatus& status) {
                    return status.outbox.held + status.outbox.failed + status.outbox.braked;
                }),
            {Message::tr("Last run"), lastRun}};
}

} // namespace tidemark
