#include "core/alerts/rules.h"

#include "core/state/reconcile/comparison.h"

namespace tidemark {
namespace {

/// How long a time may wait for a prerequisite before it counts as missed.
constexpr Seconds gracePeriod = 15min;

class Inspection {
public:
    Inspection(const StrategyStatus& status, const WorkspaceStatus& overall, const AlertInputs& inputs)
        : m_status(status), m_strategy(status.strategy), m_inputs(inputs), m_now(overall.now),
          m_timetable(m_strategy, overall.project)
    {
    }

    Findings find()
    {
        lookAtRuns();
        lookAtTimes();
        lookAtRows();
        lookAtCalls();
        if (m_status.watermark && m_strategy.pulls()) {
            lookAtLag();
            lookAtSilence();
        }
        if (m_inputs.isFreshlyBusy) {
            for (const AlertRule rule : {AlertRule::Silence, AlertRule::Quiet, AlertRule::Undelivered, AlertRule::Lag,
                                         AlertRule::Held, AlertRule::Refused})
                m_findings.undecided.insert(rule);
            m_findings.wantsSourceCheck = false;
        }
        std::erase_if(m_findings.holding, [this](const auto& found) {
            return !m_strategy.alerts.watches(found.first) || m_findings.undecided.contains(found.first);
        });
        return m_findings;
    }

private:
    void note(AlertRule rule, const Message& text) { m_findings.holding.emplace(rule, text); }

    /// Counts only the hours in which that action is scheduled, and only since the schedules were turned on.
    bool hasLasted(Schedule::Action action, Instant since, Seconds length) const
    {
        return m_timetable.hasBeenDue(action, {std::max(since, *m_status.enabledAt), m_now}, length);
    }

    /// A failure stands until a run of its kind succeeds, so only kinds that will run again by themselves count.
    bool stands(const Run& failure) const
    {
        if (failure.updated < *m_status.enabledAt)
            return false;
        if (failure.kind == RunKind::Deliver)
            return m_strategy.deliversByItself() && m_status.outbox.waiting + m_status.outbox.failed > 0;
        if (failure.kind == RunKind::Pull && m_status.watermark && m_status.watermark->batch > failure.batch)
            return false;
        const auto isItsKind = [&](const Schedule& schedule) { return runKindOf(schedule.action) == failure.kind; };
        return std::ranges::any_of(m_strategy.schedules, isItsKind) &&
               (failure.kind != RunKind::Reconcile || failure.trigger.kind != RunTrigger::Kind::Hand);
    }

    void lookAtRuns()
    {
        for (const Run& run : m_status.lastEnded) {
            if (!run.hasFailed() || !stands(run))
                continue;
            const Error::Kind kind = run.error.value_or(Error()).kind;
            if (!run.error && m_inputs.isFreshlyBusy) // It was interrupted, and is being made up for.
                m_findings.undecided.insert(AlertRule::Failed);
            note(kind == Error::Kind::Auth         ? AlertRule::Credentials
                 : kind == Error::Kind::Incomplete ? AlertRule::Incomplete
                                                   : AlertRule::Failed,
                 failureText(run));
        }
        const std::optional<Run>& read = m_status.lastRead;
        if (read && read->verdict == Verdict::Unproven)
            note(AlertRule::Unproven, explain(*read));
        if (m_status.lacking.open > 0)
            note(AlertRule::SetAside, setAsideWarning(m_status.lacking.open));
    }

    void lookAtTimes()
    {
        for (const ScheduleCursor& waiting : m_status.cursors) {
            if (waiting.obstacle && waiting.obstacle->kind == SkipReason::Kind::Unready &&
                waiting.dueSince + gracePeriod <= m_now)
                note(AlertRule::Missed, Message::tr("A run has been due since %1. %2")
                                            .arg(localText(waiting.dueSince), waiting.obstacle->why));
        }
        const std::optional<SkippedTimes>& missed = m_inputs.lastMissed;
        if (missed && missed->notedAt >= *m_status.enabledAt && m_inputs.lastOnTime <= missed->notedAt)
            note(AlertRule::Missed, missed->sentence());
    }

    void lookAtRows()
    {
        const DeliveryCounts& outbox = m_status.outbox;
        if (outbox.held > 0)
            note(AlertRule::Held, heldRowsWarning(outbox.held));
        // In an outage, the call that found it out is unanswered, and is simply made again.
        const std::optional<Run>& last = m_status.lastDelivery;
        if (outbox.failed > 0 && !(last && last->state == Run::State::Paused && last->delivery.failed == 0))
            note(AlertRule::Refused, refusedRowsWarning(outbox.failed));
        for (const Message& concern : m_status.brakeConcerns())
            note(AlertRule::Brake, concern);
        if (m_status.records.missing > 0)
            note(AlertRule::Brake, heldDeletionsWarning(m_status.records.missing));
        if (m_status.lastComparison && m_status.lastComparison->differences > 0)
            note(AlertRule::Drift, driftWarning(m_status.lastComparison->differences));

        const ActivityState& activity = m_status.activity;
        const Instant since = std::max(activity.waitingSince.value_or(m_now), activity.writtenAt.value_or(Instant()));
        if (outbox.waiting > 0 && hasLasted(Schedule::Action::Deliver, since, m_strategy.alerts.silence))
            note(AlertRule::Undelivered,
                 Message::tr("Nothing has been written since %1, with %Ln row(s) waiting.", nullptr, outbox.waiting)
                     .arg(localText(since)));
    }

    void lookAtCalls()
    {
        const auto isThrottled = [](const CallLoad& minute) { return minute.throttled > 0; };
        for (const auto& [connection, minutes] : m_inputs.calls) {
            const qint64 throttled = std::ranges::count_if(minutes, isThrottled);
            if (throttled >= AlertInputs::minutesOfCalls / 2 &&
                std::any_of(minutes.begin(), minutes.begin() + 3, isThrottled))
                note(AlertRule::Throttling,
                     Message::tr("\"%1\" returned HTTP 429 in %2 of the last %3 minutes in which it was called.")
                         .arg(connection, throttled, minutes.size()));
        }
    }

    void lookAtLag()
    {
        // A watermark that keeps moving but stays far behind is as late as one that stands still.
        const Instant readUntil = m_now - m_status.lag.value_or(0s);
        if (hasLasted(Schedule::Action::Pull, std::min(toInstant(m_status.watermark->setAt), readUntil + gracePeriod),
                      m_strategy.alerts.lag))
            note(AlertRule::Lag, Message::tr("Changes made after %1 have not been pulled.").arg(localText(readUntil)));
    }

    void lookAtSilence()
    {
        using Outcome = SourceCheck::Outcome;
        const AlertSettings& settings = m_strategy.alerts;
        const Instant since = m_status.activity.pulledAt.value_or(*m_status.enabledAt);
        if (!(settings.watches(AlertRule::Silence) || settings.watches(AlertRule::Quiet)) ||
            !hasLasted(Schedule::Action::Pull, since, settings.silence))
            return;
        const std::optional<SourceCheck>& check = m_status.activity.check;
        const bool isChecked = check && check->at > std::max(since, *m_status.enabledAt);
        m_findings.wantsSourceCheck =
            !isChecked || check->at > m_now || hasLasted(Schedule::Action::Pull, check->at, settings.silence);
        if (!isChecked)
            return;
        const Message text = Message::tr("No row has been pulled since %1. %2").arg(localText(since), check->evidence);
        if (check->outcome == Outcome::Unchanged)
            note(AlertRule::Quiet, text);
        else if (check->outcome != Outcome::Visible || cannotPull())
            note(AlertRule::Silence, text);
    }

    /// One that only waits its turn will pull.
    bool cannotPull() const
    {
        return (m_status.lastRead && m_status.lastRead->hasFailed()) ||
               std::ranges::any_of(m_status.cursors, [](const ScheduleCursor& one) {
                   return one.obstacle && one.obstacle->kind == SkipReason::Kind::Unready;
               });
    }

    const StrategyStatus& m_status;
    const Strategy& m_strategy;
    const AlertInputs& m_inputs;
    Instant m_now;
    Timetable m_timetable;
    Findings m_findings;
};

} // namespace

Findings applyRules(const StrategyStatus& status, const WorkspaceStatus& overall, const AlertInputs& inputs)
{
    return status.enabledAt ? Inspection(status, overall, inputs).find() : Findings();
}

std::optional<AlertEvent::Kind> advance(Alert& alert, const std::optional<Message>& found,
                                        const AlertSettings& settings, Instant now)
{
    using Kind = AlertEvent::Kind;
    if (!found) {
        alert.resolved = now;
        return alert.announced ? std::optional(Kind::Resolved) : std::nullopt;
    }
    alert.text = *found;
    if (alert.isAcknowledged || alert.snoozedUntil > now)
        return std::nullopt;
    const bool hasWoken = std::exchange(alert.snoozedUntil, std::nullopt).has_value();
    if (alert.announced && !hasWoken && (settings.reminder == 0min || now < *alert.announced + settings.reminder))
        return std::nullopt;
    return std::exchange(alert.announced, now) ? Kind::Reminder : Kind::Fired;
}

} // namespace tidemark
