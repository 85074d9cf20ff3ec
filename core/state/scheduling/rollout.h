#pragma once

#include "core/state/reconcile/comparison.h"
#include "core/state/status.h"

#include <QDate>

namespace tidemark {

/// What a strategy's runs of one day came to, in its connection's time zone.
struct TrialDay {
    QDate date;
    /// Scheduled ones.
    qint64 pulls = 0;
    /// New or changed, and the span of their modification times.
    qint64 rows = 0;
    std::optional<Window> modified;
    /// Reads that failed, came up short or were interrupted.
    qint64 unfinished = 0;
    /// Validations and comparisons, which would show what pulls miss.
    qint64 checks = 0;
    qint64 drift = 0;

    bool isClean() const { return unfinished + drift == 0; }
    Json toJson() const;
};

/// The way from a new strategy to one that runs in production. It blocks nothing.
struct Rollout {
    enum class Step { Init, Reconcile, Watermark, Trial, Production };
    enum class State { Open, Done, Skipped };
    static constexpr int leastTrialDays = 3;

    struct Item {
        Step step = Step::Init;
        State state = State::Open;
        /// What ticked it, why it was skipped, or what is still lacking.
        Message evidence;
    };
    /// What a person has said or done about a step.
    struct Mark {
        Instant at;
        /// Why it was skipped. Empty where it was not.
        QString reason;
        /// The watermark that was confirmed, or the schedules that the trial put aside.
        Json kept;
    };
    struct Evidence {
        std::optional<Run> init;
        /// Newest first.
        std::vector<Comparison> comparisons;
        std::vector<TrialDay> days;
        QDate today;
        std::map<Step, Mark> marks;
    };

    std::vector<Item> items;
    /// Up to the day on which the trial was passed.
    std::vector<TrialDay> days;
    /// What going live would change, a sentence each.
    std::vector<Message> goingLive;

    /// For a strategy that takes another's records, the init and the days are that one's.
    static Rollout of(const StrategyStatus& status, const Evidence& evidence);
    /// Nothing once it is live, or every step is done or skipped.
    std::optional<Step> nextStep() const;
    Json toJson() const;
};
inline constexpr Named<Rollout::Step> rolloutStepNames[] = {{Rollout::Step::Init, "init"},
                                                            {Rollout::Step::Reconcile, "reconcile"},
                                                            {Rollout::Step::Watermark, "watermark"},
                                                            {Rollout::Step::Trial, "trial"},
                                                            {Rollout::Step::Production, "production"}};

/// Hourly pulls by day, a comparison with the source every night, and no delivery.
Strategy onTrial(Strategy strategy);
/// With `beforeTrial` for its schedules, and whichever it lacks of daytime pulls, a nightly compensation, a weekly
/// validation and delivery.
Strategy inProduction(Strategy strategy, const std::vector<Schedule>& beforeTrial);

/// What giving a strategy the schedules of `changed`, and turning them on, would change.
std::vector<Message> scheduleChanges(const StrategyStatus& status, const Strategy& changed);
QString title(Rollout::Step step);
QString title(Rollout::State state);

} // namespace tidemark
