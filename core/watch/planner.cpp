#include "core/watch/planner.h"

#include "core/model/run_order.h"

namespace tidemark {
namespace {

using Action = Schedule::Action;

/// A run that starts later than this for no reason is a catch-up, and a clock that is further back has been set back.
constexpr Seconds slack = 2min;

/// One line of one strategy, as it is being planned.
struct Entry {
    const StrategyStatus* status;
    Timetable::Line line;
    Appointment appointment;

    Action action() const { return line.schedule.action; }
    /// Since when it has been waiting or running.
    std::optional<Instant> since() const
    {
        return appointment.started ? appointment.started
               : appointment.due   ? std::optional(appointment.dueSince)
                                   : std::nullopt;
    }
};

Obstacle unattended()
{
    return {
        Obstacle::Kind::Unattended,
        Message::tr("Nothing ran the schedules: the machine was off or asleep, or no console or daemon was running.")};
}

/// Why a strategy that depends on this one may not run. Empty where it may.
Message objectionOf(const StrategyStatus& prerequisite, Schedule::Action action)
{
    const QString& name = prerequisite.strategy.name;
    if (!prerequisite.watermark)
        return Message::tr("It waits for \"%1\", which has never been initialised.").arg(name);
    if (prerequisite.lastRead && prerequisite.lastRead->hasFailed())
        return Message::tr("It waits for \"%1\", whose last read failed.").arg(name);
    if (action == Action::Deliver && prerequisite.lastDelivery && prerequisite.lastDelivery->hasFailed() &&
        prerequisite.outbox.waiting > 0)
        return Message::tr("It waits for \"%1\", whose last delivery failed.").arg(name);
    return {};
}

class Planner {
public:
    Planner(const Survey& survey, const std::set<qint64>& atWork)
        : m_survey(survey), m_now(survey.now), m_atWork(atWork)
    {
    }

    Plan plan()
    {
        for (const Strategy* strategy : runOrder(m_survey.project)) {
            if (const StrategyStatus& status = *m_survey.find(strategy->name); status.enabledAt)
                planStrategy(status);
        }
        return m_plan;
    }

private:
    void planStrategy(const StrategyStatus& status)
    {
        const Timetable timetable(status.strategy, m_survey.project);
        std::vector<Entry> entries;
        for (const Timetable::Line& line : timetable.lines()) {
            Entry& entry = entries.emplace_back(Entry{&status, line, appointmentFor(status, line)});
            line.cron ? advance(entry) : followReads(entry);
        }
        std::ranges::stable_sort(
            entries, {}, [](const Entry& entry) { return std::pair(entry.appointment.dueSince, entry.action()); });

        const bool isOffHours = timetable.deliveryHours(m_now).from > m_now;
        for (Entry& entry : entries) {
            Appointment& appointment = entry.appointment;
            if (isOffHours && entry.action() == Action::Deliver && appointment.started) {
                m_plan.stops.push_back(status.strategy.id);
                await(appointment, m_now);
            }
            if (appointment.due)
                attempt(entry, isOffHours);
            if (std::ranges::find(status.appointments, appointment) == status.appointments.end())
                m_plan.changed.push_back(appointment);
        }
        for (const Appointment& stored : status.appointments) {
            if (std::ranges::find(timetable.lines(), stored.line, &Timetable::Line::key) == timetable.lines().end())
                m_plan.obsolete.push_back(stored);
        }
        m_earlier.insert(m_earlier.end(), entries.begin(), entries.end());
    }

    Appointment appointmentFor(const StrategyStatus& status, const Timetable::Line& line) const
    {
        const auto stored = std::ranges::find(status.appointments, line.key, &Appointment::line);
        if (stored == status.appointments.end())
            return {status.strategy.id, line.key, std::min(std::max(*status.enabledAt, status.savedAt), m_now)};
        Appointment appointment = *stored;
        if (appointment.started && !m_atWork.contains(status.strategy.id)) {
            appointment.dueSince = *std::exchange(appointment.started, std::nullopt);
            appointment.due = appointment.due.value_or(std::max(appointment.seenUntil, appointment.dueSince));
        }
        if (appointment.seenUntil > m_now + slack) {
            appointment.seenUntil = m_now;
            appointment.dueSince = std::min(appointment.dueSince, m_now);
            appointment.due = appointment.due ? std::optional(m_now) : std::nullopt;
        }
        return appointment;
    }

    static void await(Appointment& appointment, Instant time)
    {
        if (!appointment.due)
            appointment.due = appointment.dueSince = time;
    }

    void skip(const Entry& entry, const Window& times, qint64 count, const Obstacle& obstacle)
    {
        m_plan.skips.push_back(
            {entry.appointment,
             {0, entry.status->strategy.name, entry.action(), times.from, times.to, count, obstacle, m_now}});
    }

    /// Makes the newest time that has come the one that waits.
    void advance(Entry& entry)
    {
        Appointment& appointment = entry.appointment;
        const auto after = [&](Instant time) { return entry.line.cron->next(time, entry.line.zone); };
        const Instant first = after(appointment.seenUntil);
        if (first > m_now)
            return;
        if (appointment.due)
            skip(entry, {*appointment.due, *appointment.due}, 1, appointment.obstacle.value_or(unattended()));
        await(appointment, first);

        Instant newest = first;
        Instant lastSkipped;
        qint64 skipped = 0;
        for (Instant next = after(first); next <= m_now; next = after(newest))
            lastSkipped = std::exchange(newest, ++skipped < SkippedTimes::mostCounted ? next : m_now);
        if (skipped > 0)
            skip(entry, {first, skipped < SkippedTimes::mostCounted ? lastSkipped : m_now}, skipped, unattended());
        appointment.due = appointment.seenUntil = newest;
    }

    void followReads(Entry& entry) const
    {
        const StrategyStatus& status = *entry.status;
        const std::optional<Run>& read = m_survey.find(m_survey.project.pullerOf(status.strategy).name)->lastRead;
        if (!read || read->kind == RunKind::Init || read->updated < *status.enabledAt || entry.appointment.started)
            return;
        const bool isOwed = read->counts.news() + status.outbox.waiting + status.outbox.failed + status.overtaken > 0;
        if (isOwed && (!status.lastDelivery || status.lastDelivery->batch < read->batch))
            await(entry.appointment, std::min(toInstant(read->updated), m_now));
    }

    void attempt(Entry& entry, bool isOffHours)
    {
        Appointment& appointment = entry.appointment;
        // One that is found late stays a catch-up, whatever it then has to wait for.
        if (!appointment.obstacle && m_now > *appointment.due + slack)
            appointment.dueSince = std::min(appointment.dueSince, *appointment.due - 1s);
        appointment.obstacle = obstacleTo(entry, isOffHours);
        if (appointment.obstacle)
            return;
        const Instant due = *std::exchange(appointment.due, std::nullopt);
        const bool isCatchUp = appointment.dueSince < due;
        using Trigger = Occasion::Trigger;
        m_plan.starts.push_back({entry.status->strategy,
                                 entry.line.key,
                                 entry.line.schedule,
                                 {!entry.line.cron ? Trigger::AfterPull
                                  : isCatchUp      ? Trigger::CatchUp
                                                   : Trigger::Schedule,
                                  due}});
        appointment.started = appointment.dueSince;
        m_atWork.insert(entry.status->strategy.id);
    }

    std::optional<Obstacle> obstacleTo(const Entry& entry, bool isOffHours) const
    {
        using Kind = Obstacle::Kind;
        const StrategyStatus& status = *entry.status;
        if (isOffHours && entry.action() == Action::Deliver)
            return Obstacle{Kind::OffHours,
                            Message::tr("It delivers only %1.").arg(status.strategy.deliveryHours->text())};
        if (status.isRunning() || m_atWork.contains(status.strategy.id))
            return Obstacle{Kind::Busy, Message::tr("Another of its runs had not ended.")};
        if (!status.watermark)
            return Obstacle{Kind::Unready, Message::tr("It waits for a full init of \"%1\".")
                                               .arg(m_survey.project.pullerOf(status.strategy).name)};
        for (const QString& name : status.strategy.dependsOn) {
            if (const Message objection = objectionOf(*m_survey.find(name), entry.action()); !objection.isEmpty())
                return Obstacle{Kind::Unready, objection};
        }
        if (std::optional<Obstacle> ahead = obstacleAhead(entry))
            return ahead;
        if (m_atWork.size() >= mostScheduledRuns)
            return Obstacle{Kind::Busy,
                            Message::tr("%Ln scheduled run(s) were under way.", nullptr, mostScheduledRuns)};
        return std::nullopt;
    }

    /// It waits only for times that came no later than its own, so that a frequent strategy cannot starve it.
    std::optional<Obstacle> obstacleAhead(const Entry& entry) const
    {
        const Strategy& strategy = entry.status->strategy;
        const QStringList predecessors = predecessorsOf(strategy);
        for (const Entry& other : m_earlier) {
            if (!other.since() || *other.since() > entry.appointment.dueSince)
                continue;
            const Strategy& before = other.status->strategy;
            const Obstacle::Kind kind = other.appointment.obstacle.value_or(Obstacle{Obstacle::Kind::Busy}).kind;
            const bool isSameAction = other.action() == entry.action();
            if (strategy.dependsOn.contains(before.name) && kind != Obstacle::Kind::Busy &&
                (isSameAction || other.action() == Action::Pull))
                return Obstacle{kind, Message::tr("It waits for \"%1\", which is waiting too.").arg(before.name)};
            const bool isAhead = predecessors.contains(before.name)
                                     ? isSameAction || other.action() == Action::Pull
                                     : isSameAction && before.sequence && before.sequence < strategy.sequence;
            if (isAhead && kind == Obstacle::Kind::Busy)
                return Obstacle{kind, Message::tr("\"%1\" goes first, and had not ended.").arg(before.name)};
        }
        return std::nullopt;
    }

    const Survey& m_survey;
    Instant m_now;
    std::set<qint64> m_atWork;
    /// Those of the strategies that are planned already.
    std::vector<Entry> m_earlier;
    Plan m_plan;
};

} // namespace

Plan planRuns(const Survey& survey, const std::set<qint64>& atWork)
{
    return Planner(survey, atWork).plan();
}

} // namespace tidemark
