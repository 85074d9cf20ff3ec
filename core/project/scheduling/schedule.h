#pragma once

#include "core/cron/cron.h"
#include "core/project/object_reader.h"

namespace tidemark {

/// When a strategy is to do one thing by itself.
struct Schedule {
    enum class Action { Pull, Compensate, Validate, Deliver, Reconcile };
    enum class Sides { Readable, Source, Target };

    static constexpr int usualHours = 24;
    static constexpr int mostHours = 366 * 24;

    Action action = Action::Pull;
    QString cron;
    /// Empty for the connection's.
    QString timeZone;
    /// How far back a compensation reads.
    std::optional<int> hours;
    /// What a reconciliation compares the hub with.
    Sides against = Sides::Readable;

    Result<QTimeZone> zone(const QString& connectionZone) const;

    static Schedule read(ObjectReader& reader);
    Json toJson() const;

    bool operator==(const Schedule&) const = default;
};
inline constexpr Named<Schedule::Action> scheduleActionNames[] = {{Schedule::Action::Pull, "pull"},
                                                                  {Schedule::Action::Compensate, "compensate"},
                                                                  {Schedule::Action::Validate, "validate"},
                                                                  {Schedule::Action::Deliver, "deliver"},
                                                                  {Schedule::Action::Reconcile, "reconcile"}};

inline constexpr Named<Schedule::Sides> scheduleSidesNames[] = {
    {Schedule::Sides::Readable, "both"}, {Schedule::Sides::Source, "source"}, {Schedule::Sides::Target, "target"}};

/// The same hours of every day, which may run past midnight.
struct DailyHours {
    std::chrono::minutes from{0};
    std::chrono::minutes to{0};

    /// "22:00-06:00"
    static std::optional<DailyHours> parse(const QString& text);
    QString text() const;
    /// The stretch that holds `time`, or else the next.
    Window around(Instant time, const QTimeZone& zone) const;
};

/// A schedule that is often wanted, and what for.
struct SchedulePreset {
    Message title;
    Schedule schedule;
};

std::vector<SchedulePreset> schedulePresets();
Schedule daytimePulls();
Schedule nightlyCompensation();
Schedule weeklyValidation();

Message title(Schedule::Action action);
Result<QTimeZone> findZone(const QString& name);

} // namespace tidemark
