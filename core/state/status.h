#pragma once

#include "core/project/left_over.h"
#include "core/project/project.h"
#include "core/project/scheduling/timetable.h"
#include "core/state/alerts/alert.h"
#include "core/state/delivery/brake.h"
#include "core/state/delivery/move.h"
#include "core/state/records/coverage.h"
#include "core/state/records/record.h"
#include "core/state/records/run.h"
#include "core/state/scheduling/schedule_cursor.h"

namespace tidemark {

/// How one strategy stands.
struct StrategyStatus {
    enum class State { NeedsInit, Running, Failed, NeedsPerson, MayLackRows, Healthy };

    Strategy strategy;
    /// Its connection's.
    QString timeZone;
    std::optional<Watermark> watermark;
    RecordTally records;
    LackingRows lacking;
    /// The one that is running or else its last read or, where it pulls nothing, its last delivery.
    std::optional<Run> lastRun;
    /// The last of any kind.
    std::optional<Run> latestRun;
    /// From the earliest time up to the watermark.
    std::vector<CoverageRange> coverage;
    /// The source was edited after the watermark was earned.
    bool scopeChanged = false;
    /// Its known mistakes. Once it has run, only those that no run would show.
    std::vector<Message> findings;
    std::optional<Run> lastDelivery;
    /// Its rows that are held, waiting or failed. Nothing counts as sent here.
    DeliveryCounts outbox;
    Barrier barrier;
    /// Its target is a ledger, which has none of its rows yet.
    bool isNewToLedger = false;
    /// The rows that its next delivery sends once more, in case a late call has overwritten them.
    qint64 overtaken = 0;
    /// Why requests of its target send no rows until a person resumes them.
    std::vector<Error> stops;
    /// The rows that may still be disabled in the target, although they were sent again.
    qint64 revived = 0;
    /// Of its source's connection and its target's, what a person has to confirm before it runs.
    std::vector<Unconfirmed> unconfirmed;
    /// Why its filter, fields or target cannot be used.
    Message routeProblem;
    /// What a person has to settle before it delivers.
    std::vector<LeftOver> leftOvers;
    /// The last that was carried through.
    std::optional<Run> lastComparison;
    /// The last that ended by itself.
    std::optional<Run> lastRead;
    /// Of each kind, the last that ended by itself. Newest first.
    std::vector<Run> lastEnded;
    /// How far behind the source its pulls are, on this machine's clock.
    std::optional<Seconds> lag;

    /// When its schedules were turned on. Nothing while they are off.
    std::optional<Instant> enabledAt;
    /// When its definition last changed.
    Instant savedAt;
    /// As predecessorsIn() has them.
    QStringList predecessors;
    std::optional<ScheduledTime> nextRun;
    std::vector<ScheduleCursor> cursors;
    /// The open ones.
    std::vector<Alert> alerts;
    ActivityState activity;

    State state() const;
    bool isRunning() const { return lastRun && lastRun->state == Run::State::Running; }
    bool isUnsettled() const { return strategy.delivers() && !leftOvers.empty(); }
    QString stateText() const;
    std::vector<Window> gaps() const;
    /// The time that has waited longest for something. Nothing where none waits.
    const ScheduleCursor* blocked() const;
    /// "Pull at 01-05 08:00", "Waiting" or "Off".
    QString nextRunText() const;
    /// A run has left a doubt that only a validation settles, and no daily count will start one.
    bool awaitsValidation() const { return activity.wantsValidation && !(enabledAt && strategy.countsDaily); }
    /// What needs a person, apart from a run that failed. A blind spot comes last, and may be beyond anyone's help.
    std::vector<Message> concerns() const;
    /// Those of them that a person settles with the change brake's plan.
    std::vector<Message> brakeConcerns() const;
    /// The first of those that are about its mapping and its target; empty for none.
    Message deliveryConcern() const;
    Message removalWarning() const;
    Message clearingWarning() const;
    /// Whether its name, group, connections or preset have this text.
    bool matches(const QString& search) const;

    /// Reads a time as a person types it. Without an offset it is in the source's zone, as the source shows its times.
    Result<Instant> readTime(const QString& text) const;
    /// An empty `to` leaves the range open until the source's now.
    Result<Window> readRange(const QString& from, const QString& to) const;

    Json toJson() const;
};

/// Whether what the rule finds shows in a StrategyStatus even while no alert is open.
bool repeatsAConcern(AlertRule rule);

Message missingInitWarning();
Message clearedText(const QString& strategy, const QString& formerHub);
/// Refuses a time to which no watermark may be set by hand.
Result<Instant> unlessInFuture(Instant time);

/// A workspace's definitions, and how each of its strategies stands, at one moment.
struct WorkspaceStatus {
    Project project;
    std::vector<StrategyStatus> statuses;
    std::vector<ChannelStatus> channels;
    std::optional<SchedulerInfo> scheduler;
    Instant now;
    /// For each connection that waits for a person.
    std::vector<Unconfirmed> unconfirmed;

    const StrategyStatus* find(const QString& strategy) const;
    bool hasSchedulesOn() const;
};

/// One of several workspaces.
struct NamedStatus {
    QString workspace;
    Result<WorkspaceStatus> overall;
    QString folder;
};

} // namespace tidemark
