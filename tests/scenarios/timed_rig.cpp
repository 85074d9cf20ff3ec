#include "tests/scenarios/timed_rig.h"

#include "core/scheduling/scheduler.h"
#include "core/service/connection_service.h"
#include "core/service/schedule_service.h"

namespace tidemark::test {
namespace {

const QStringList dayNames{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};

QTimeZone berlin()
{
    static const QTimeZone zone("Europe/Berlin");
    return zone;
}

Instant instantOf(const QString& time)
{
    return parseTime("2027-03-" + QString::number(22 + dayNames.indexOf(time.left(3))) + time.mid(3), berlin()).value();
}

QString weekTime(Timestamp time)
{
    return toDateTime(time, berlin()).toString(u"ddd HH:mm");
}

sandbox::Options ledgerOn(FakeClock& clock)
{
    clock.set(instantOf("Mon 00:00"));
    sandbox::Options options = deliveringLedger(100);
    options.clock = &clock;
    return options;
}

} // namespace

TimedRig::TimedRig() : Rig(ledgerOn(*this))
{
    restart();
}

void TimedRig::restart()
{
    m_scheduling.reset();
    m_scheduling = must(Workspace::open(workspace().folder(), WorkspaceKind::Demo, *this));
    for (const QString name : {"erp", "crm", "cloud"})
        must(await(m_scheduling->connections().setSecret(name, sandbox().secret(name))));
}

void TimedRig::schedule(const QString& strategy, const QByteArray& patch)
{
    changeStrategy(strategy, QByteArray(patch).replace(R"("cron")", R"("time_zone": "Europe/Berlin", "cron")"));
    init(strategy);
    enable(strategy);
}

void TimedRig::enable(const QString& strategy)
{
    must(await(workspace().schedules().setEnabled(strategy, true)));
    must(m_scheduling->scheduler().runWhatIsDue());
}

void TimedRig::jumpTo(const QString& time)
{
    set(instantOf(time));
}

void TimedRig::tickAt(const QString& time)
{
    jumpTo(time);
    must(m_scheduling->scheduler().runWhatIsDue());
}

QStringList TimedRig::runs(const QString& strategy)
{
    QStringList lines;
    for (const Run& one : must(await(workspace().runs().list({.strategy = strategy, .limit = 1000})))) {
        QStringList words{weekTime(one.started), nameOf(runKindNames, one.kind), nameOf(triggerNames, one.trigger.kind),
                          nameOf(runStateNames, one.state)};
        words.removeAll("schedule");
        words.removeAll("done");
        if (one.trigger.kind != RunTrigger::Kind::Hand)
            lines.prepend(words.join(u' '));
    }
    return lines;
}

QStringList TimedRig::events()
{
    QStringList lines;
    for (const AlertEvent& event : must(await(workspace().alerts().eventsAfter(0))))
        lines.append(weekTime(event.at) + u' ' + nameOf(alertEventNames, event.kind) + u' ' +
                     nameOf(alertRuleNames, event.rule));
    return lines;
}

QStringList TimedRig::skips(const QString& strategy)
{
    QStringList lines;
    for (const SkippedTimes& times : must(await(workspace().schedules().skipped(strategy, 1000)))) {
        lines.prepend(QStringList{nameOf(scheduleActionNames, times.action), weekTime(times.first),
                                  weekTime(times.last), QString::number(times.count),
                                  nameOf(obstacleNames, times.obstacle.kind)}
                          .join(u' '));
    }
    return lines;
}

Alert TimedRig::openAlert()
{
    const std::vector<Alert> open = must(await(workspace().alerts().list(0)));
    if (open.size() != 1)
        abandon("One alert should be open: " + events().join("; "));
    return open.front();
}

} // namespace tidemark::test
