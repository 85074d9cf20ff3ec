#pragma once

#include "core/project/project.h"

namespace tidemark {

/// One time at which a strategy is to do something.
struct ScheduledTime {
    Schedule::Action action = Schedule::Action::Pull;
    Instant at;
};

/// When one strategy's schedules fire, and which hours they keep it at work.
class Timetable {
public:
    struct Line {
        /// Tells it from the strategy's other lines, and changes when its times do.
        QString key;
        Schedule schedule;
        /// Nothing for the delivery that follows each read.
        std::optional<Cron> cron;
        QTimeZone zone;
    };
    static constexpr QLatin1String afterPull{"deliver after pull"};

    Timetable(const Strategy& strategy, const Project& project);

    const std::vector<Line>& lines() const { return m_lines; }
    /// A delivery that falls outside its hours counts when they begin.
    std::optional<ScheduledTime> next(Instant after) const;
    /// The delivery hours that hold `time`, or else the next. All time, where it has none.
    Window deliveryHours(Instant time) const;

    /// The parts of `range` in which that action or, without one, any is scheduled, in order. Each hour in which a line
    /// fires counts from its first firing to its end, and for half an hour at least.
    std::vector<Window> hours(std::optional<Schedule::Action> action, const Window& range) const;
    /// The same for timetables that have the same hours(), and empty for one that has none.
    QString signature() const;
    /// Whether `range` holds a time of that action, and `length` of its hours.
    bool hasBeenDue(Schedule::Action action, const Window& range, Seconds length) const;

private:
    std::vector<const Line*> linesFor(std::optional<Schedule::Action> action) const;

    std::vector<Line> m_lines;
    /// Those of the reads that its delivery follows, which may be another strategy's.
    std::vector<Line> m_followed;
    std::optional<DailyHours> m_deliveryHours;
    QTimeZone m_zone;
};

/// The parts of `range` that none of `windows` covers.
std::vector<Window> gapsIn(const Window& range, std::vector<Window> windows);

bool reads(Schedule::Action action);

} // namespace tidemark
