#include "core/state/scheduling/schedule_cursor.h"

#include "core/platform/process.h"

#include <QCoreApplication>

namespace tidemark {
namespace {

constexpr Named<SchedulerInfo::Program> programNames[] = {{SchedulerInfo::Program::Console, "console"},
                                                          {SchedulerInfo::Program::Daemon, "daemon"}};

} // namespace

Message SkippedTimes::sentence() const
{
    if (count == 1)
        return Message::tr("%1 was skipped at %2. %3").arg(title(action), localText(first), obstacle.why);
    return Message::tr("%1 was skipped %Ln time(s), from %2 to %3. %4", nullptr, count)
        .arg(title(action), localText(first), localText(last), obstacle.why);
}

Json SkippedTimes::toJson() const
{
    return Json::object({{"strategy", strategy},
                         {"action", nameOf(scheduleActionNames, action)},
                         {"first", isoText(first)},
                         {"last", isoText(last)},
                         {"count", count},
                         {"cause", nameOf(obstacleNames, obstacle.kind)},
                         {"reason", obstacle.why.text()}});
}

SchedulerInfo SchedulerInfo::fromJson(const Json& json)
{
    return {valueNamed(programNames, json["program"].text()).value_or(Program::Daemon),
            json["pid"].toInteger().value_or(0), parseTime(json["since"].text(), QTimeZone::utc()).value_or(Instant())};
}

Json SchedulerInfo::toJson() const
{
    return Json::object({{"program", nameOf(programNames, program)}, {"pid", pid}, {"since", isoText(since)}});
}

Message schedulerText(const std::optional<SchedulerInfo>& scheduler)
{
    if (!scheduler && platform::thisSystem == platform::System::Windows)
        return Message::tr("No scheduler is running. Open the console, or run \"tidemark service install\".");
    if (!scheduler)
        return Message::tr("No scheduler is running. Open the console, or start \"tidemark daemon\".");
    const bool isConsole = scheduler->program == SchedulerInfo::Program::Console;
    if (isConsole && scheduler->pid == QCoreApplication::applicationPid())
        return Message::tr("This console runs the schedules while it is open.");
    return (isConsole ? Message::tr("A console (process %1) has run the schedules since %2.")
                      : Message::tr("The daemon (process %1) has run the schedules since %2."))
        .arg(scheduler->pid, localText(scheduler->since));
}

RunKind runKindOf(Schedule::Action action)
{
    return *valueNamed(runKindNames, nameOf(scheduleActionNames, action));
}

} // namespace tidemark
