#include "core/alerts/alert_evaluator.h"

#include "core/alerts/rules.h"
#include "core/hub/alerts/activity_state_store.h"
#include "core/hub/alerts/activity_store.h"
#include "core/hub/alerts/alert_store.h"
#include "core/hub/records/run_store.h"
#include "core/hub/scheduling/schedule_store.h"
#include "core/runs/launch.h"
#include "core/scheduling/run_starter.h"

namespace tidemark {
namespace {

/// How long a strategy's runs may keep its alerts from being judged.
constexpr Seconds longestBenefitOfDoubt = 5min;

/// Its open alerts and then a new one for each other rule that holds, less those that are undecided.
std::vector<Alert> alertsAtStake(std::vector<Alert> alerts, const StrategyStatus& status, const Findings& findings,
                                 Instant now)
{
    for (const auto& found : findings.holding) {
        if (std::ranges::find(alerts, found.first, &Alert::rule) == alerts.end())
            alerts.push_back({.strategyId = status.strategy.id,
                              .strategy = status.strategy.name,
                              .rule = found.first,
                              .fired = now});
    }
    std::erase_if(alerts, [&](const Alert& alert) { return findings.undecided.contains(alert.rule); });
    return alerts;
}

std::optional<AlertEvent::Kind> eventFor(Alert& alert, const StrategyStatus& status, const Findings& findings,
                                         Instant now)
{
    const auto found = findings.holding.find(alert.rule);
    return advance(alert, found == findings.holding.end() ? std::nullopt : std::optional(found->second),
                   status.strategy.alerts, now);
}

bool changesAnAlert(const StrategyStatus& status, const Findings& findings, Instant now)
{
    return std::ranges::any_of(alertsAtStake(status.alerts, status, findings, now), [&](const Alert& before) {
        Alert after = before;
        return eventFor(after, status, findings, now) || after.resolved || after.text != before.text;
    });
}

/// Reads the alerts again, since a person may have acknowledged one after the status was read.
std::vector<AlertEvent> moveAlerts(Database& database, const StrategyStatus& status, const Findings& findings,
                                   const WorkspaceStatus& overall)
{
    AlertStore store(database);
    std::vector<AlertEvent> events;
    for (Alert& alert : alertsAtStake(store.open(status.strategy.id), status, findings, overall.now)) {
        // A snooze outlasts its alert, so that one which comes and goes stays quiet.
        if (const Alert last = store.last(alert.strategyId, alert.rule).value_or(Alert());
            alert.id == 0 && last.snoozedUntil > overall.now)
            alert.snoozedUntil = last.snoozedUntil;
        const std::optional<AlertEvent::Kind> kind = eventFor(alert, status, findings, overall.now);
        store.save(alert);
        if (!kind)
            continue;
        AlertEvent& event =
            events.emplace_back(AlertEvent{0, alert.id, alert.strategy, alert.rule, *kind, overall.now, alert.text});
        if (!status.enabledAt)
            event.text = Message::tr("The strategy's schedules were turned off, so it is no longer monitored.");
        event.id = store.addEvent(event);
        for (const AlertChannel& channel : overall.project.channels) {
            if (channel.type != AlertChannel::Type::Heartbeat)
                ChannelStore(database).enqueue(channel.id, event);
        }
    }
    return events;
}

} // namespace

AlertInputs AlertEvaluator::inputsOf(Database& database, const StrategyStatus& status, const WorkspaceStatus& overall)
{
    const Strategy& strategy = status.strategy;
    AlertInputs inputs;
    if (status.isRunning() || m_starter.isAtWork(strategy.id))
        inputs.isFreshlyBusy =
            overall.now < m_busySince.emplace(strategy.id, overall.now).first->second + longestBenefitOfDoubt;
    else
        m_busySince.erase(strategy.id);
    inputs.lastMissed = ScheduleStore(database).lastMissed(strategy.id);
    if (inputs.lastMissed)
        inputs.lastOnTime = RunStore(database).lastOnTime(strategy.id);
    for (const QString& name : {strategy.pulls() ? strategy.connection : QString(), strategy.target.connection()}) {
        if (const Connection* connection = overall.project.findConnection(name))
            inputs.calls[name] = ActivityStore(database).lastMinutes(connection->id, AlertInputs::minutesOfCalls);
    }
    return inputs;
}

Result<> AlertEvaluator::perform(Database& database, const WorkspaceStatus& overall)
{
    for (const StrategyStatus& status : overall.statuses) {
        const qint64 id = status.strategy.id;
        TM_TRY(const AlertInputs inputs,
               status.enabledAt ? database.read([&] { return inputsOf(database, status, overall); }) : AlertInputs());
        if (const bool waits = status.enabledAt && status.outbox.waiting > 0;
            waits != status.activity.waitingSince.has_value())
            TM_CHECK(database.write([&] {
                ActivityStateStore(database, id).setWaitingSince(waits ? std::optional(overall.now) : std::nullopt);
            }));

        const Findings findings = applyRules(status, overall, inputs);
        if (findings.wantsSourceCheck && !m_tasks.contains(id)) {
            m_tasks.emplace(id,
                            UnderWay{overall.now, m_workers.run(Workers::Lane::Waiting, [this, status](Database& own) {
                                         return Launch{own, m_workers, m_secrets, {}}.check(status);
                                     })});
        }
        if (!changesAnAlert(status, findings, overall.now))
            continue;
        TM_TRY(const std::vector<AlertEvent> events,
               database.write([&] { return moveAlerts(database, status, findings, overall); }));
        for (const AlertEvent& event : events) {
            m_log(Message::tr("%1. %2").arg(event.headline(m_workers.name()), event.text));
            qCInfo(schedulerLog) << "alert" << nameOf(alertRuleNames, event.rule) << "of" << event.strategy
                                 << qPrintable(nameOf(alertEventNames, event.kind));
        }
    }
    return {};
}

void AlertEvaluator::settle(Database& database, qint64 id, const Instant& began, const Result<SourceCheck>& check)
{
    if (!check && check.error().kind == Error::Kind::Cancelled)
        return;
    SourceCheck found = check ? *check
                              : SourceCheck{{},
                                            SourceCheck::Outcome::Failed,
                                            Message::tr("The source could not be checked: %1").arg(check.error().what)};
    found.at = began;
    ActivityStateStore(database, id).setCheck(found);
}

} // namespace tidemark
