#pragma once

#include "core/model/object_reader.h"
#include "core/schedule/cron.h"

namespace tidemark {

/// When a strategy is to do one thing by itself.
struct Schedule {
    enum class Action { Pull, Compensate, Validate, Deliver, Reconcile };

    static constexpr int usualHours = 24;
    static constexpr int mostHours = 366 * 24;

    Action action = Action::Pull;
    QString cron;
    /// Empty for the connection's.
    QString timeZone;
    /// How far back a compensation reads.
    std::optional<int> hours;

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

/// A schedule that is often wanted, and what for.
struct Rhythm {
    Message title;
    Schedule schedule;
};

std::vector<Rhythm> usualRhythms();
Schedule nightlyCompensation();

QString title(Schedule::Action action);
Result<QTimeZone> findZone(const QString& name);

} // namespace tidemark
