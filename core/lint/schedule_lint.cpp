#include "core/lint/schedule_lint.h"

#include "core/cron/cron_wording.h"
#include "core/cron/gaps.h"
#include "core/state/scheduling/rollout.h"

#include <cmath>
#include <numeric>

namespace tidemark {
namespace {

QString placeOf(std::size_t index, const char* key)
{
    return QString("schedules[%1].").arg(index) + key;
}

/// By value and not by position, since the list may have been edited after the mistake was found.
std::function<void(Strategy&)> replaceSchedule(const Schedule& wrong, const Schedule& right)
{
    return [wrong, right](Strategy& strategy) { std::ranges::replace(strategy.schedules, wrong, right); };
}

qint64 roundedUp(double number)
{
    return static_cast<qint64>(std::ceil(number));
}

} // namespace

std::optional<LintFinding> checkCompensation(const std::vector<Schedule>& schedules, const Source& source)
{
    // With no window, each pull reads every row anyway.
    if (source.bounds == Source::Bounds::None)
        return std::nullopt;

    bool polls = false;
    std::optional<LintFinding> tooShort;
    for (std::size_t i = 0; i < schedules.size(); ++i) {
        const Schedule& schedule = schedules[i];
        const Result<Cron> cron = Cron::parse(schedule.cron);
        if (!cron && schedule.action == Schedule::Action::Compensate)
            return std::nullopt;
        if (!cron)
            continue;
        polls |= schedule.action == Schedule::Action::Pull && cron->timesOfDay().size() > 1;
        const std::chrono::minutes silence = longestSilence(*cron).length;
        if (schedule.action == Schedule::Action::Validate && silence <= 24h)
            return std::nullopt;
        if (schedule.action != Schedule::Action::Compensate)
            continue;

        const int hours = schedule.hours.value_or(Schedule::usualHours);
        const auto needed = static_cast<int>(std::chrono::ceil<std::chrono::hours>(silence).count());
        if (hours >= needed)
            return std::nullopt;
        if (needed <= Schedule::mostHours) {
            tooShort = LintFinding{
                placeOf(i, "hours"),
                Message::tr("reads back %1 h, but its runs are up to %2 apart, so some changes are never read again")
                    .arg(hours, lengthText(silence)),
                Message::tr("Read back %1 h").arg(needed),
                replaceSchedule(schedule, {schedule.action, schedule.cron, schedule.timeZone, needed})};
        }
    }
    if (!polls)
        return std::nullopt;
    if (tooShort)
        return tooShort;
    return LintFinding{
        "schedules",
        Message::tr(
            "no schedule reads the day again after the pulls, so a change that appears after the overlap is missed"),
        Message::tr("Add a nightly compensation"),
        [](Strategy& strategy) { strategy.schedules.push_back(nightlyCompensation()); }};
}

std::optional<LintFinding> checkBudget(const std::vector<Schedule>& schedules, const Source& source,
                                       const Connection& connection, const Workload& workload)
{
    std::vector<Demand> demands;
    double own = 0;
    for (const Schedule& schedule : schedules) {
        demands.push_back(Demand::of(schedule, source, *connection.type, workload));
        own += demands.back().callsPerMinute();
    }
    const double left = std::max(connection.pace() - workload.otherCallsPerMinute, 0.0);
    if (own <= left)
        return std::nullopt;

    const auto heaviest = std::ranges::max_element(demands, {}, &Demand::callsPerMinute);
    const auto index = static_cast<std::size_t>(heaviest - demands.begin());
    Message what = Message::tr("needs %Ln call(s) per run, as often as every %1; together with this strategy's other "
                               "schedules, this exceeds the connection's rate limit of %2 per minute",
                               nullptr, heaviest->calls);
    if (heaviest->callsPerMinute() > left) {
        what = Message::tr("needs %Ln call(s) per run, as often as every %1, which exceeds the connection's rate limit "
                           "of %2 per minute",
                           nullptr, heaviest->calls);
    }
    what = what.arg(lengthText(heaviest->gap), connection.pace());
    if (workload.otherCallsPerMinute > 0)
        what = Message::tr("%1, of which other strategies use %2").arg(what, roundedUp(workload.otherCallsPerMinute));
    LintFinding finding{placeOf(index, "cron"), what};
    if (left < 0.001)
        return finding;

    // Where the other schedules leave it nothing, it gets an even share, and they are slowed in their turn.
    const double room = std::max(left - (own - heaviest->callsPerMinute()), left / static_cast<double>(demands.size()));
    const std::chrono::minutes gap(roundedUp(static_cast<double>(heaviest->calls) / room));
    const Schedule& schedule = schedules[index];
    if (const std::optional<Cron> slower = slowedTo(*Cron::parse(schedule.cron), gap)) {
        finding.fixLabel = Message::tr("Slow down to %1").arg(slower->text());
        finding.fix = replaceSchedule(schedule, {schedule.action, slower->text(), schedule.timeZone, schedule.hours});
    }
    return finding;
}

std::optional<LintFinding> checkLongBudget(const std::vector<Schedule>& schedules, const Source& source,
                                           const Connection& connection, const Workload& workload)
{
    constexpr double daysInMonth = CallBudget::daysInMonth;
    const CallBudget& budget = connection.budget;
    const double monthly = budget.perMonth / daysInMonth;
    const bool isByMonth = budget.perMonth > 0 && (budget.perDay == 0 || monthly < budget.perDay);
    const double allowed = isByMonth ? monthly : budget.perDay;
    std::vector<double> calls;
    for (const Schedule& schedule : schedules)
        calls.push_back(Demand::of(schedule, source, *connection.type, workload).callsPerDay());
    const double own = std::accumulate(calls.begin(), calls.end(), 0.0);
    const double all = own + workload.otherCallsPerDay;
    if (allowed == 0 || own == 0 || all <= allowed)
        return std::nullopt;

    const auto index = static_cast<std::size_t>(std::ranges::max_element(calls) - calls.begin());
    const double days = isByMonth ? daysInMonth : 1;
    const Message what = isByMonth ? Message::tr("the connection's schedules need at least %1 calls a month, and this "
                                                 "strategy's %2, but its budget is %3")
                                   : Message::tr("the connection's schedules need at least %1 calls a day, and this "
                                                 "strategy's %2, but its budget is %3");
    LintFinding finding{placeOf(index, "cron"), what.arg(roundedUp(all * days), roundedUp(own * days),
                                                         isByMonth ? budget.perMonth : budget.perDay)};

    // Half of what is left, since rows that change, their details and deliveries come on top.
    const Schedule& schedule = schedules[index];
    const double room = (allowed - (all - calls[index])) / 2;
    const Demand demand = Demand::of(schedule, source, *connection.type, workload);
    const std::chrono::minutes gap(room <= 0 ? 0 : roundedUp(24 * 60 * calls[index] / demand.runsPerDay / room));
    if (const std::optional<Cron> slower =
            gap > demand.gap ? slowedTo(*Cron::parse(schedule.cron), gap) : std::nullopt) {
        finding.fixLabel = Message::tr("Slow down to %1").arg(slower->text());
        finding.fix = replaceSchedule(schedule, {schedule.action, slower->text(), schedule.timeZone, schedule.hours});
    }
    return finding;
}

std::optional<LintFinding> checkDelivery(const Strategy& strategy)
{
    // A trial leaves the target alone on purpose.
    if (!strategy.delivers() || strategy.deliversByItself() || !strategy.hasSchedule(Schedule::Action::Pull) ||
        strategy.schedules == onTrial(strategy).schedules)
        return std::nullopt;
    return LintFinding{"deliver_after_pull",
                       Message::tr("pulls are scheduled but deliveries are not, so no change reaches the target"),
                       Message::tr("Deliver after each pull"), [](Strategy& fixed) { fixed.deliversAfterPull = true; }};
}

} // namespace tidemark
