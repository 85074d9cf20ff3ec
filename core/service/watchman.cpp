#include "core/service/watchman.h"

#include "core/hub/activity_store.h"
#include "core/hub/agenda_store.h"
#include "core/hub/alert_store.h"
#include "core/hub/run_store.h"
#include "core/hub/vigil_store.h"
#include "core/service/launch.h"
#include "core/service/run_starter.h"
#include "core/watch/rules.h"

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

std::optional<AlertEvent::Kind> judge(Alert& alert, const StrategyStatus& status, const Findings& findings, Instant now)
{
    const auto found = findings.holding.find(alert.rule);
    return advance(alert, found == findings.holding.end() ? std::nullopt : std::optional(found->second),
                   status.strategy.alerts, now);
}

bool changesAnAlert(const StrategyStatus& status, const Findings& findings, Instant now)
{
    return std::ranges::any_of(alertsAtStake(status.alerts, status, findings, now), [&](const Alert& before) {
        Alert after = before;
        return judge(after, status, findings, now) || after.resolved || after.text != before.text;
    });
}

/// Reads the alerts again, since a person may have acknowledged one after the survey.
std::vector<AlertEvent> moveAlerts(Database& database, const StrategyStatus& status, const Findings& findings,
                                   const Survey& survey)
{
    AlertStore store(database);
    std::vector<AlertEvent> events;
    for (Alert& alert : alertsAtStake(store.open(status.strategy.id), status, findings, survey.now)) {
        // A snooze outlasts its alert, so that one which comes and goes stays quiet.
        if (const Alert last = store.last(alert.strategyId, alert.rule).value_or(Alert());
            alert.id == 0 && last.snoozedUntil > survey.now)
            alert.snoozedUntil = last.snoozedUntil;
        const std::optional<AlertEvent::Kind> kind = judge(alert, status, findings, survey.now);
        store.save(alert);
        if (!kind)
            continue;
        AlertEvent& event =
            events.emplace_back(AlertEvent{0, alert.id, alert.strategy, alert.rule, *kind, survey.now, alert.text});
        if (!status.enabledAt)
            event.text = Message::tr("Its schedules were turned off, so it is no longer watched.");
        event.id = store.addEvent(event);
        for (const AlertChannel& channel : survey.project.channels) {
            if (channel.type != AlertChannel::Type::Heartbeat)
                ChannelStore(database).enqueue(channel.id, event);
        }
    }
    return events;
}

} // namespace

Signs Watchman::signsOf(Database& database, const StrategyStatus& status, const Survey& survey)
{
    const Strategy& strategy = status.strategy;
    Signs signs;
    if (status.isRunning() || m_starter.isAtWork(strategy.id))
        signs.isFreshlyBusy =
            survey.now < m_busySince.emplace(strategy.id, survey.now).first->second + longestBenefitOfDoubt;
    else
        m_busySince.erase(strategy.id);
    signs.lastMissed = AgendaStore(database).lastMissed(strategy.id);
    if (signs.lastMissed)
        signs.lastOnTime = RunStore(database).lastOnTime(strategy.id);
    for (const QString& name :
         {strategy.pulls() ? strategy.connection : QString(), strategy.target["connection"].text().trimmed()}) {
        if (const Connection* connection = survey.project.findConnection(name))
            signs.calls[name] = ActivityStore(database).lastMinutes(connection->id, Signs::minutesOfCalls);
    }
    return signs;
}

Result<> Watchman::perform(Database& database, const Survey& survey)
{
    for (const StrategyStatus& status : survey.statuses) {
        const qint64 id = status.strategy.id;
        TM_TRY(const Signs signs,
               status.enabledAt ? database.read([&] { return signsOf(database, status, survey); }) : Signs());
        if (const bool waits = status.enabledAt && status.outbox.waiting > 0;
            waits != status.vigil.waitingSince.has_value())
            TM_CHECK(database.write(
                [&] { VigilStore(database, id).setWaitingSince(waits ? std::optional(survey.now) : std::nullopt); }));

        const Findings findings = applyRules(status, survey, signs);
        if (findings.wantsSourceCheck && !m_tasks.contains(id)) {
            m_tasks.emplace(id,
                            UnderWay{survey.now, m_workers.run(Workers::Lane::Waiting, [this, status](Database& own) {
                                         return Launch{own, m_workers, m_secrets, {}}.check(status);
                                     })});
        }
        if (!changesAnAlert(status, findings, survey.now))
            continue;
        TM_TRY(const std::vector<AlertEvent> events,
               database.write([&] { return moveAlerts(database, status, findings, survey); }));
        for (const AlertEvent& event : events)
            m_log(Message::tr("%1. %2").arg(event.headline(m_workers.name()), event.text));
    }
    return {};
}

void Watchman::settle(Database& database, qint64 id, const Instant& began, const Result<SourceCheck>& check)
{
    if (!check && check.error().kind == Error::Kind::Cancelled)
        return;
    SourceCheck found = check ? *check
                              : SourceCheck{{},
                                            SourceCheck::Outcome::Failed,
                                            Message::tr("The source could not be checked: %1").arg(check.error().what)};
    found.at = began;
    VigilStore(database, id).setCheck(found);
}

} // namespace tidemark
