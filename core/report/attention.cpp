#include "core/report/attention.h"

#include "core/state/delivery/outbox.h"
#include "core/state/reconcile/comparison.h"

namespace tidemark {
namespace {

using Fix = Attention::Fix;

constexpr Named<Fix> fixNames[] = {
    {Fix::Strategy, "strategy"}, {Fix::Connection, "connection"}, {Fix::Run, "run"},
    {Fix::Inbox, "inbox"},       {Fix::Deliveries, "deliveries"}, {Fix::Reconcile, "reconcile"},
    {Fix::Schedule, "schedule"}, {Fix::Alerts, "alerts"},         {Fix::Channels, "channels"}};

Attention attentionForFailure(const Run& run, const Strategy& strategy)
{
    const bool isRefusal = run.error && run.error->kind == Error::Kind::Auth;
    return {strategy.name,
            failureText(run),
            isRefusal ? Fix::Connection : Fix::Run,
            true,
            run.batch,
            run.kind == RunKind::Deliver ? strategy.target.connection() : strategy.connection};
}

/// Its last read and its last delivery, where they failed.
std::vector<Run> failuresOf(const StrategyStatus& status)
{
    std::vector<Run> runs;
    if (status.lastRead && status.lastRead->hasFailed())
        runs.push_back(*status.lastRead);
    if (status.lastDelivery && status.lastDelivery->hasFailed() && status.outbox.waiting > 0)
        runs.push_back(*status.lastDelivery);
    return runs;
}

void addAttention(const StrategyStatus& status, std::vector<Attention>& list)
{
    const auto add = [&](const Message& text, Fix fix, bool isUrgent = false) {
        list.push_back({status.strategy.name, text, fix, isUrgent});
    };
    const std::vector<Run> failures = failuresOf(status);
    for (const Run& run : failures)
        list.push_back(attentionForFailure(run, status.strategy));
    if (const ScheduleCursor* waiting = status.blocked();
        waiting && waiting->obstacle->kind == SkipReason::Kind::Unready)
        add(waiting->obstacle->why, status.watermark ? Fix::Schedule : Fix::Strategy, true);
    else if (failures.empty() && !status.watermark && !status.isRunning() && (status.lastRun || status.enabledAt))
        add(missingInitWarning(), Fix::Strategy, true);
    for (const Message& finding : status.findings) {
        add(finding, Fix::Strategy);
        list.back().isOnlyListed = true;
    }
    for (const Error& stop : status.stops) {
        if (std::ranges::none_of(failures, [&](const Run& run) { return run.error && run.error->what == stop.what; }))
            add(stop.what, Fix::Deliveries, true);
    }
    for (const Alert& alert : status.alerts) {
        const auto isTold = [&](const Run& run) { return failureText(run) == alert.text; };
        if (!repeatsAConcern(alert.rule) && std::ranges::none_of(failures, isTold))
            list.push_back(attentionFor(alert, status));
    }
    if (!status.routeProblem.isEmpty())
        add(status.deliveryConcern(), Fix::Strategy, true);
    if (status.isUnsettled())
        add(leftOversWarning(status.leftOvers), Fix::Strategy, true);
    for (const Message& concern : status.brakeConcerns())
        add(concern, Fix::Deliveries, true);
    if (status.records.missing > 0)
        add(heldDeletionsWarning(status.records.missing), Fix::Strategy);
    if (status.scopeChanged)
        add(changedScopeWarning(), Fix::Strategy);
    if (status.awaitsValidation())
        add(openDoubtWarning(), Fix::Strategy);
    for (const Window& gap : status.gaps())
        add(gapWarning(gap), Fix::Strategy);
    if (!status.activity.blindSpot.isEmpty()) {
        add(blindSpotWarning(status.activity.blindSpot), Fix::Strategy);
        list.back().isOnlyListed = true;
    }
    if (status.lacking.open > 0)
        add(setAsideWarning(status.lacking.open), Fix::Strategy);
    if (status.outbox.held > 0)
        add(heldRowsWarning(status.outbox.held), status.strategy.delivers() ? Fix::Deliveries : Fix::Inbox);
    if (status.outbox.failed > 0)
        add(refusedRowsWarning(status.outbox.failed), Fix::Deliveries);
    if (status.revived > 0)
        add(revivedRowsWarning(status.revived), Fix::Deliveries);
    if (status.outbox.skipped > 0) {
        add(skippedRowsWarning(status.outbox.skipped), Fix::Deliveries);
        list.back().isOnlyListed = true;
    }
    if (status.lastComparison && status.lastComparison->differences > 0)
        add(driftWarning(status.lastComparison->differences), Fix::Reconcile);
}

} // namespace

Json Attention::toJson() const
{
    return Json::object({{"strategy", strategy.isEmpty() ? Json() : strategy},
                         {"text", text.text()},
                         {"fix", nameOf(fixNames, fix)},
                         {"urgent", isUrgent},
                         {"batch", batch}});
}

Attention attentionFor(const Alert& alert, const StrategyStatus& status)
{
    Attention attention{alert.strategy, alert.text, Fix::Run, false, std::nullopt, status.strategy.connection};
    switch (alert.rule) {
    case AlertRule::Failed:
    case AlertRule::Incomplete:
    case AlertRule::Credentials:
        for (const Run& run : failuresOf(status)) {
            if (failureText(run) == alert.text)
                return attentionForFailure(run, status.strategy);
        }
        break;
    case AlertRule::Unproven:
        attention.batch = status.lastRead ? std::optional(status.lastRead->batch) : std::nullopt;
        break;
    case AlertRule::Silence:
        // A comparison with the source shows the rows that pulls miss, says why, and repairs them.
        attention.fix = Fix::Reconcile;
        attention.isUrgent = true;
        break;
    case AlertRule::Drift:
        attention.fix = Fix::Reconcile;
        break;
    case AlertRule::Undelivered:
    case AlertRule::Held:
    case AlertRule::Refused:
        attention.fix = status.strategy.delivers() ? Fix::Deliveries : Fix::Inbox;
        attention.isUrgent = alert.rule == AlertRule::Undelivered;
        break;
    case AlertRule::Missed:
        attention.fix = Fix::Schedule;
        break;
    case AlertRule::Throttling:
        attention.fix = Fix::Connection;
        break;
    case AlertRule::Brake:
        attention.fix = status.brakeConcerns().empty() ? Fix::Strategy : Fix::Deliveries;
        break;
    case AlertRule::SetAside:
    case AlertRule::Lag:
    case AlertRule::Quiet:
        attention.fix = Fix::Strategy;
        break;
    }
    return attention;
}

std::vector<Attention> whatNeedsAPerson(const WorkspaceStatus& overall)
{
    std::vector<Attention> list;
    if (!overall.scheduler && overall.hasSchedulesOn())
        list.push_back({{}, schedulerText(overall.scheduler), Fix::Schedule, true});
    for (const ChannelStatus& status : overall.channels) {
        if (!status.problem.isEmpty())
            list.push_back({{},
                            Message::tr("The channel \"%1\" failed: %2").arg(status.channel.name, status.problem),
                            Fix::Channels,
                            true});
    }
    for (const Unconfirmed& change : overall.unconfirmed)
        list.push_back({{}, change.sentences().front(), Fix::Connection, true, std::nullopt, change.connection});
    for (const StrategyStatus& status : overall.statuses)
        addAttention(status, list);
    std::ranges::stable_sort(list, std::greater<>(), &Attention::isUrgent);
    return list;
}

std::vector<Column<Attention>> attentionColumns()
{
    return {{Message::tr("Strategy"), &Attention::strategy},
            {Message::tr("Action required"), [](const Attention& item) { return item.text.text(); }}};
}

} // namespace tidemark
