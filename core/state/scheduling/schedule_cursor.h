#pragma once

#include "core/project/scheduling/schedule.h"
#include "core/state/records/run.h"

/// What the scheduler has done about each time of each schedule.
namespace tidemark {

/// Why a time that has come is not being kept.
struct SkipReason {
    enum class Kind {
        /// No scheduler saw it come.
        Unattended,
        /// The strategy, or one that goes before it, is at work.
        Busy,
        /// The strategy, or one that it depends on, has failed or was never initialised.
        Unready,
        OffHours,
    };

    Kind kind = Kind::Unattended;
    Message why;

    bool operator==(const SkipReason&) const = default;
};
inline constexpr Named<SkipReason::Kind> obstacleNames[] = {{SkipReason::Kind::Unattended, "unattended"},
                                                            {SkipReason::Kind::Busy, "busy"},
                                                            {SkipReason::Kind::Unready, "unready"},
                                                            {SkipReason::Kind::OffHours, "off_hours"}};

/// How far one line of a timetable has been followed. At most one of its times waits: a newer one takes its place.
struct ScheduleCursor {
    qint64 strategyId = 0;
    QString line;
    /// Every time up to this one has been run, is waiting, or is recorded as skipped.
    Instant seenUntil;
    /// The time that waits, and the first of those whose place it has taken.
    std::optional<Instant> due;
    Instant dueSince;
    std::optional<SkipReason> obstacle;
    /// The `dueSince` of the run that is under way. It waits again if that run's program dies.
    std::optional<Instant> started;

    bool operator==(const ScheduleCursor&) const = default;
};

/// Times of one schedule, one after another, that were not run for one reason.
struct SkippedTimes {
    /// No more are counted after a long absence.
    static constexpr int mostCounted = 5000;

    qint64 id = 0;
    QString strategy;
    Schedule::Action action = Schedule::Action::Pull;
    Instant first;
    Instant last;
    qint64 count = 1;
    SkipReason obstacle;
    Instant notedAt;

    /// "Pull was skipped 3 times, from … to …", and why.
    Message sentence() const;
    Json toJson() const;
};

/// The process that schedules a workspace.
struct SchedulerInfo {
    enum class Program { Console, Daemon };

    Program program = Program::Daemon;
    qint64 pid = 0;
    Instant since;

    static SchedulerInfo fromJson(const Json& json);
    Json toJson() const;
};

/// Who schedules the workspace, or that nobody does.
Message schedulerText(const std::optional<SchedulerInfo>& scheduler);
RunKind runKindOf(Schedule::Action action);

} // namespace tidemark
