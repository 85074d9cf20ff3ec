#include "core/scheduling/planner.h"

#include "core/project/scheduling/run_order.h"

namespace tidemark {
namespace {

using Action = Schedule::Action;

/// A run that starts later than this for no reason is a catch-up, and a clock that is further back has been set back.
constexpr Seconds slack = 2min;

/// One line of one strategy, as it is being planned.
struct Entry {
    const StrategyStatus* status;
    Timetable::Line line;
    ScheduleCursor cursor;

    Action action() const { return line.schedule.action; }
    /// Since when it has been waiting or running.
    std::optional<Instant> since() const
    {
        return cursor.started ? cursor.started : cursor.due ? std::optional(cursor.dueSince) : std::nullopt;
    }
};

SkipReason unattended()
{
    return {
        SkipReason::Kind::Unattended,
        Message::tr("No scheduler was running: the computer was off or asleep, or no console or daemon was running.")};
}

/// Why a strategy that depends on this one may not run. Empty where it may.
Message objectionOf(const StrategyStatus& prerequisite, Schedule::Action action)
{
    const QString& name = prerequisite.strategy.name;
    if (!prerequisite.watermark)
        return Message::tr("Waiting for \"%1\", which has never had a full init.").arg(name);
    if (prerequisite.lastRead && prerequisite.lastRead->hasFailed())
        return Message::tr("Waiting for \"%1\", whose last read failed.").arg(name);
    if (action == Action::Deliver && prerequisite.lastDelivery && prerequisite.lastDelivery->hasFailed() &&
        prerequisite.outbox.waiting > 0)
        return Message::tr("Waiting for \"%1\", whose last delivery failed.").arg(name);
    return {};
}

class Planner {
public:
    Planner(const WorkspaceStatus& overall, const std::set<qint64>& atWork)
        : m_overall(overall), m_now(overall.now), m_atWork(atWork)
    {
    }

    Plan plan()
    {
        for (const Strategy* strategy : runOrder(m_overall.project)) {
            if (const StrategyStatus& status = *m_overall.find(strategy->name); status.enabledAt)
                planStrategy(status);
        }
        return m_plan;
    }

private:
    void planStrategy(const StrategyStatus& status)
    {
        const Timetable timetable(status.strategy, m_overall.project);
        std::vector<Entry> entries;
        for (const Timetable::Line& line : timetable.lines()) {
            Entry& entry = entries.emplace_back(Entry{&status, line, cursorFor(status, line)});
            line.cron ? advance(entry) : followReads(entry);
        }
        std::ranges::stable_sort(entries, {},
                                 [](const Entry& entry) { return std::pair(entry.cursor.dueSince, entry.action()); });

        const bool isOffHours = timetable.deliveryHours(m_now).from > m_now;
        for (Entry& entry : entries) {
            ScheduleCursor& cursor = entry.cursor;
            if (isOffHours && entry.action() == Action::Deliver && cursor.started) {
                m_plan.stops.push_back(status.strategy.id);
                await(cursor, m_now);
            }
            if (cursor.due)
                attempt(entry, isOffHours);
            if (std::ranges::find(status.cursors, cursor) == status.cursors.end())
                m_plan.changed.push_back(cursor);
        }
        for (const ScheduleCursor& stored : status.cursors) {
            if (std::ranges::find(timetable.lines(), stored.line, &Timetable::Line::key) == timetable.lines().end())
                m_plan.obsolete.push_back(stored);
        }
        m_earlier.insert(m_earlier.end(), entries.begin(), entries.end());
    }

    ScheduleCursor cursorFor(const StrategyStatus& status, const Timetable::Line& line) const
    {
        const auto stored = std::ranges::find(status.cursors, line.key, &ScheduleCursor::line);
        if (stored == status.cursors.end())
            return {status.strategy.id, line.key, std::min(std::max(*status.enabledAt, status.savedAt), m_now)};
        ScheduleCursor cursor = *stored;
        if (cursor.started && !m_atWork.contains(status.strategy.id)) {
            cursor.dueSince = *std::exchange(cursor.started, std::nullopt);
            cursor.due = cursor.due.value_or(std::max(cursor.seenUntil, cursor.dueSince));
        }
        if (cursor.seenUntil > m_now + slack) {
            cursor.seenUntil = m_now;
            cursor.dueSince = std::min(cursor.dueSince, m_now);
            cursor.due = cursor.due ? std::optional(m_now) : std::nullopt;
        }
        return cursor;
    }

    static void await(ScheduleCursor& cursor, Instant time)
    {
        if (!cursor.due)
            cursor.due = cursor.dueSince = time;
    }

    void skip(const Entry& entry, const Window& times, qint64 count, const SkipReason& obstacle)
    {
        m_plan.skips.push_back(
            {entry.cursor,
             {0, entry.status->strategy.name, entry.action(), times.from, times.to, count, obstacle, m_now}});
    }

    /// Makes the newest time that has come the one that waits.
    void advance(Entry& entry)
    {
        ScheduleCursor& cursor = entry.cursor;
        const auto after = [&](Instant time) { return entry.line.cron->next(time, entry.line.zone); };
        const Instant first = after(cursor.seenUntil);
        if (first > m_now)
            return;
        if (cursor.due)
            skip(entry, {*cursor.due, *cursor.due}, 1, cursor.obstacle.value_or(unattended()));
        await(cursor, first);

        Instant newest = first;
        Instant lastSkipped;
        qint64 skipped = 0;
        for (Instant next = after(first); next <= m_now; next = after(newest))
            lastSkipped = std::exchange(newest, ++skipped < SkippedTimes::mostCounted ? next : m_now);
        if (skipped > 0)
            skip(entry, {first, skipped < SkippedTimes::mostCounted ? lastSkipped : m_now}, skipped, unattended());
        cursor.due = cursor.seenUntil = newest;
    }

    void followReads(Entry& entry) const
    {
        const StrategyStatus& status = *entry.status;
        const std::optional<Run>& read = m_overall.find(m_overall.project.pullerOf(status.strategy).name)->lastRead;
        if (!read || read->kind == RunKind::Init || read->updated < *status.enabledAt || entry.cursor.started)
            return;
        const bool isOwed = read->counts.news() + status.outbox.waiting + status.outbox.failed + status.overtaken > 0;
        if (isOwed && (!status.lastDelivery || status.lastDelivery->batch < read->batch))
            await(entry.cursor, std::min(toInstant(read->updated), m_now));
    }

    void attempt(Entry& entry, bool isOffHours)
    {
        ScheduleCursor& cursor = entry.cursor;
        // One that is found late stays a catch-up, whatever it then has to wait for.
        if (!cursor.obstacle && m_now > *cursor.due + slack)
            cursor.dueSince = std::min(cursor.dueSince, *cursor.due - 1s);
        cursor.obstacle = obstacleTo(entry, isOffHours);
        if (cursor.obstacle)
            return;
        const Instant due = *std::exchange(cursor.due, std::nullopt);
        const bool isCatchUp = cursor.dueSince < due;
        using Trigger = RunTrigger::Kind;
        m_plan.starts.push_back({entry.status->strategy,
                                 entry.line.key,
                                 entry.line.schedule,
                                 {!entry.line.cron ? Trigger::AfterPull
                                  : isCatchUp      ? Trigger::CatchUp
                                                   : Trigger::Schedule,
                                  due}});
        cursor.started = cursor.dueSince;
        m_atWork.insert(entry.status->strategy.id);
    }

    std::optional<SkipReason> obstacleTo(const Entry& entry, bool isOffHours) const
    {
        using Kind = SkipReason::Kind;
        const StrategyStatus& status = *entry.status;
        if (isOffHours && entry.action() == Action::Deliver)
            return SkipReason{
                Kind::OffHours,
                Message::tr("Delivery is allowed only during %1.").arg(status.strategy.deliveryHours->text())};
        if (status.isRunning() || m_atWork.contains(status.strategy.id))
            return SkipReason{Kind::Busy, Message::tr("Another run of this strategy was still in progress.")};
        if (!status.watermark)
            return SkipReason{Kind::Unready, Message::tr("Waiting for a full init of \"%1\".")
                                                 .arg(m_overall.project.pullerOf(status.strategy).name)};
        for (const QString& name : status.strategy.prerequisites()) {
            if (const Message objection = objectionOf(*m_overall.find(name), entry.action()); !objection.isEmpty())
                return SkipReason{Kind::Unready, objection};
        }
        if (std::optional<SkipReason> ahead = obstacleAhead(entry))
            return ahead;
        if (m_atWork.size() >= mostScheduledRuns)
            return SkipReason{
                Kind::Busy, Message::tr("%Ln scheduled run(s) were already in progress.", nullptr, mostScheduledRuns)};
        return std::nullopt;
    }

    /// It waits only for times that came no later than its own, so that a frequent strategy cannot starve it.
    std::optional<SkipReason> obstacleAhead(const Entry& entry) const
    {
        const Strategy& strategy = entry.status->strategy;
        const QStringList& predecessors = entry.status->predecessors;
        for (const Entry& other : m_earlier) {
            if (!other.since() || *other.since() > entry.cursor.dueSince)
                continue;
            const Strategy& before = other.status->strategy;
            const SkipReason::Kind kind = other.cursor.obstacle.value_or(SkipReason{SkipReason::Kind::Busy}).kind;
            const bool isSameAction = other.action() == entry.action();
            if (strategy.prerequisites().contains(before.name) && kind != SkipReason::Kind::Busy &&
                (isSameAction || other.action() == Action::Pull))
                return SkipReason{kind, Message::tr("Waiting for \"%1\", which is also waiting.").arg(before.name)};
            const bool isAhead = predecessors.contains(before.name)
                                     ? isSameAction || other.action() == Action::Pull
                                     : isSameAction && before.sequence && before.sequence < strategy.sequence;
            if (isAhead && kind == SkipReason::Kind::Busy)
                return SkipReason{kind, Message::tr("\"%1\" must run first and had not finished.").arg(before.name)};
        }
        return std::nullopt;
    }

    const WorkspaceStatus& m_overall;
    Instant m_now;
    std::set<qint64> m_atWork;
    /// Those of the strategies that are planned already.
    std::vector<Entry> m_earlier;
    Plan m_plan;
};

} // namespace

Plan planRuns(const WorkspaceStatus& overall, const std::set<qint64>& atWork)
{
    return Planner(overall, atWork).plan();
}

} // namespace tidemark
