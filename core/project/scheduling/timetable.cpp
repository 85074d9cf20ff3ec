#include "core/project/scheduling/timetable.h"

namespace tidemark {
namespace {

std::vector<Timetable::Line> linesOf(const Strategy& strategy, const QString& connectionZone)
{
    std::vector<Timetable::Line> lines;
    for (const Schedule& schedule : strategy.schedules) {
        const Result<Cron> cron = Cron::parse(schedule.cron);
        const Result<QTimeZone> zone = schedule.zone(connectionZone);
        const QString key = schedule.toJson().plainText();
        if (cron && zone && (schedule.action != Schedule::Action::Deliver || strategy.delivers()) &&
            std::ranges::find(lines, key, &Timetable::Line::key) == lines.end())
            lines.push_back({key, schedule, *cron, *zone});
    }
    return lines;
}

void addHours(const Timetable::Line& line, const Window& range, std::vector<Window>& hours)
{
    Instant lastHourEnd;
    for (Instant first = line.cron->next(range.from - 3h, line.zone); first < range.to + 1h;
         first = line.cron->next(lastHourEnd - 1s, line.zone)) {
        const Instant hourStart = first - toDateTime(first, line.zone).time().minute() * 1min;
        hours.push_back({lastHourEnd == hourStart ? hourStart : first, std::max(hourStart + 1h, first + 30min)});
        lastHourEnd = hourStart + 1h;
    }
}

} // namespace

bool reads(Schedule::Action action)
{
    return action != Schedule::Action::Deliver && action != Schedule::Action::Reconcile;
}

std::vector<Window> gapsIn(const Window& range, std::vector<Window> windows)
{
    std::ranges::sort(windows, {}, &Window::from);
    windows.push_back({range.to, range.to});
    std::vector<Window> gaps;
    Instant covered = range.from;
    for (const Window& window : windows) {
        if (const Instant end = std::min(window.from, range.to); end > covered)
            gaps.push_back({covered, end});
        covered = std::max(covered, window.to);
    }
    return gaps;
}

Timetable::Timetable(const Strategy& strategy, const Project& project) : m_deliveryHours(strategy.deliveryHours)
{
    const QString zone = project.findConnection(strategy.connection)->zoneName();
    m_zone = zoneCalled(zone);
    m_lines = linesOf(strategy, zone);
    if (!strategy.delivers() || !strategy.deliversAfterPull)
        return;
    m_lines.push_back({afterPull, {Schedule::Action::Deliver}, std::nullopt, m_zone});
    m_followed = linesOf(project.pullerOf(strategy), zone);
    std::erase_if(m_followed, [](const Line& line) { return !reads(line.schedule.action); });
}

std::optional<ScheduledTime> Timetable::next(Instant after) const
{
    std::optional<ScheduledTime> first;
    for (const Line* line : linesFor(std::nullopt)) {
        ScheduledTime firing{line->schedule.action, line->cron->next(after, line->zone)};
        if (firing.action == Schedule::Action::Deliver)
            firing.at = std::max(firing.at, deliveryHours(firing.at).from);
        if (!first || firing.at < first->at)
            first = firing;
    }
    return first;
}

Window Timetable::deliveryHours(Instant time) const
{
    return m_deliveryHours ? m_deliveryHours->around(time, m_zone) : Window{earliestTime, latestTime};
}

std::vector<const Timetable::Line*> Timetable::linesFor(std::optional<Schedule::Action> action) const
{
    std::vector<const Line*> chosen;
    for (const Line& line : m_lines) {
        if (line.cron && line.schedule.action == action.value_or(line.schedule.action))
            chosen.push_back(&line);
    }
    if (action.value_or(Schedule::Action::Deliver) == Schedule::Action::Deliver) {
        for (const Line& line : m_followed)
            chosen.push_back(&line);
    }
    return chosen;
}

std::vector<Window> Timetable::hours(std::optional<Schedule::Action> action, const Window& range) const
{
    std::vector<Window> all;
    const bool isConfined = m_deliveryHours && !linesFor(Schedule::Action::Deliver).empty();
    if (isConfined && action.value_or(Schedule::Action::Deliver) == Schedule::Action::Deliver) {
        for (Window open = deliveryHours(range.from); open.from < range.to; open = deliveryHours(open.to))
            all.push_back(open);
    }
    for (const Line* line : linesFor(action)) {
        if (!isConfined || action.value_or(line->schedule.action) != Schedule::Action::Deliver)
            addHours(*line, range, all);
    }
    return gapsIn(range, gapsIn(range, std::move(all)));
}

QString Timetable::signature() const
{
    QString text;
    for (const Line* line : linesFor(std::nullopt))
        text += line->key + line->zone.id();
    return text.isEmpty() || !m_deliveryHours ? text : text + m_deliveryHours->text();
}

bool Timetable::hasBeenDue(Schedule::Action action, const Window& range, Seconds length) const
{
    const auto hasFired = [&](const Line* line) {
        const Instant at = line->cron->next(range.from, line->zone);
        return (action == Schedule::Action::Deliver ? std::max(at, deliveryHours(at).from) : at) <= range.to;
    };
    if (range.length() < length || std::ranges::none_of(linesFor(action), hasFired))
        return false;
    // A day at a time, since a silence may be months old and the answer is mostly found in its first hours.
    for (Instant from = range.from; from < range.to && length > 0s; from += 24h) {
        for (const Window& window : hours(action, {from, std::min(from + 24h, range.to)}))
            length -= window.length();
    }
    return length <= 0s;
}

} // namespace tidemark
