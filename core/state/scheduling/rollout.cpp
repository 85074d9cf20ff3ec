#include "core/state/scheduling/rollout.h"

#include "core/cron/cron_wording.h"

namespace tidemark {
namespace {

using RolloutItem = Rollout::Item;
using RolloutStep = Rollout::Step;

constexpr Named<Rollout::State> rolloutStateNames[] = {
    {Rollout::State::Open, "open"}, {Rollout::State::Done, "done"}, {Rollout::State::Skipped, "skipped"}};
constexpr std::size_t mostTrialDaysShown = 14;

RolloutItem done(RolloutStep step, const Message& evidence)
{
    return {step, Rollout::State::Done, evidence};
}

RolloutItem open(RolloutStep step, const Message& lack)
{
    return {step, Rollout::State::Open, lack};
}

RolloutItem assessInit(const std::optional<Run>& init)
{
    if (!init)
        return open(RolloutStep::Init, Message::tr("Read every row once. A full init writes nothing to the target."));
    return done(RolloutStep::Init, Message::tr("Batch %1 read %Ln row(s) at %2.", nullptr, init->progress)
                                       .arg(init->batch, localText(init->updated)));
}

RolloutItem assessComparisons(const Strategy& strategy, const Rollout::Evidence& evidence)
{
    Message lack;
    for (const Comparison& comparison : evidence.comparisons) {
        if ((strategy.delivers() && comparison.against.sides.back() == Side::Source) || !evidence.init ||
            comparison.run.batch < evidence.init->batch)
            continue;
        if (comparison.run.differences + comparison.unlinked == 0) {
            return done(RolloutStep::Reconcile,
                        Message::tr("Batch %1 found no difference from %2, and no row to adopt.")
                            .arg(comparison.run.batch, comparison.against.text()));
        }
        if (lack.isEmpty()) {
            lack =
                Message::tr("Batch %1 left differences (%2) and rows to adopt (%3). Resolve them, then compare again.")
                    .arg(comparison.run.batch, countText(comparison.run.differences), countText(comparison.unlinked));
        }
    }
    if (lack.isEmpty()) {
        lack =
            strategy.delivers()
                ? Message::tr("Compare with the target or its export, and adopt its existing rows to avoid duplicates.")
                : Message::tr("Compare the hub with the source.");
    }
    return open(RolloutStep::Reconcile, lack);
}

RolloutItem assessWatermark(const StrategyStatus& status, const Rollout::Evidence& evidence)
{
    if (const auto mark = evidence.marks.find(RolloutStep::Watermark); mark != evidence.marks.end()) {
        return done(RolloutStep::Watermark,
                    Message::tr("%1 was confirmed at %2.")
                        .arg(localText(fromEpochSeconds(mark->second.kept.toInteger().value_or(0))),
                             localText(mark->second.at)));
    }
    return open(RolloutStep::Watermark,
                status.watermark
                    ? Message::tr("Pulls will read changes made after %1. Confirm this watermark, or change it first.")
                          .arg(localText(status.watermark->value))
                    : Message::tr("The full init sets the watermark."));
}

/// Cuts `days` off after the one that passes the trial.
RolloutItem assessTrial(std::vector<TrialDay>& days, QDate today)
{
    qint64 cleanDays = 0;
    qint64 checks = 0;
    for (std::size_t i = 0; i < days.size(); ++i) {
        const TrialDay day = days[i];
        cleanDays = day.isClean() ? cleanDays + (day.pulls > 0 && day.date < today) : 0;
        checks = day.isClean() ? checks + day.checks : 0;
        if (cleanDays >= Rollout::leastTrialDays && checks > 0) {
            days.resize(i + 1);
            return done(RolloutStep::Trial,
                        Message::tr("%Ln consecutive day(s) had no unfinished reads and no drift, up to %1.", nullptr,
                                    cleanDays)
                            .arg(day.date.toString(Qt::ISODate)));
        }
    }
    if (days.empty())
        return open(RolloutStep::Trial,
                    Message::tr("Pull hourly for 3 to 5 days, with a comparison every night and no delivery."));
    if (cleanDays >= Rollout::leastTrialDays)
        return open(
            RolloutStep::Trial,
            Message::tr("The pulls had no problems. Reconcile or validate once to verify that they miss no rows."));
    return open(RolloutStep::Trial, Message::tr("%1 of %2 consecutive days with no unfinished reads and no drift.")
                                        .arg(cleanDays, Rollout::leastTrialDays));
}

bool pullsAsOnTrial(const Strategy& strategy)
{
    const std::vector<Schedule> trial = onTrial(strategy).schedules;
    return !trial.empty() && std::ranges::count(strategy.schedules, trial.front()) > 0;
}

RolloutItem assessProduction(const StrategyStatus& status)
{
    const Strategy& strategy = status.strategy;
    QStringList lacking;
    for (const Schedule& schedule :
         inProduction(strategy, pullsAsOnTrial(strategy) ? std::vector<Schedule>() : strategy.schedules).schedules) {
        if (!strategy.hasSchedule(schedule.action) ||
            (schedule.action == Schedule::Action::Pull && pullsAsOnTrial(strategy)))
            lacking.append(title(schedule.action).text());
    }
    if (strategy.delivers() && !strategy.deliversByItself())
        lacking.append(title(Schedule::Action::Deliver).text());
    if (!lacking.isEmpty())
        return open(RolloutStep::Production,
                    Message::tr("Not yet scheduled for production: %1.").arg(joinItems(lacking)));
    if (!status.enabledAt)
        return open(RolloutStep::Production, Message::tr("Its schedules are configured but turned off."));
    if (!status.watermark)
        return open(RolloutStep::Production, Message::tr("Its schedules are on, but wait for a full init."));
    return done(RolloutStep::Production,
                Message::tr("Its schedules have been on since %1.").arg(localText(*status.enabledAt)));
}

} // namespace

Rollout Rollout::of(const StrategyStatus& status, const Evidence& evidence)
{
    Rollout rollout{.days = evidence.days};
    rollout.items = {assessInit(evidence.init), assessComparisons(status.strategy, evidence),
                     assessWatermark(status, evidence), assessTrial(rollout.days, evidence.today),
                     assessProduction(status)};
    for (const auto& [step, mark] : evidence.marks) {
        Item& item = rollout.items[static_cast<int>(step)];
        if (!mark.reason.isEmpty() && (item.state == State::Open || step == Step::Watermark))
            item = {step, State::Skipped, Message::tr("Skipped at %1: %2").arg(localText(mark.at), mark.reason)};
    }
    if (rollout.days.size() > mostTrialDaysShown)
        rollout.days.erase(rollout.days.begin(), rollout.days.end() - mostTrialDaysShown);
    return rollout;
}

std::optional<Rollout::Step> Rollout::nextStep() const
{
    if (!items.empty() && items.back().state == State::Done)
        return std::nullopt;
    const auto next = std::ranges::find(items, State::Open, &Item::state);
    return next == items.end() ? std::nullopt : std::optional(next->step);
}

Json TrialDay::toJson() const
{
    return Json::object({{"date", date.toString(Qt::ISODate)},
                         {"pulls", pulls},
                         {"rows", rows},
                         {"modified", windowJson(modified)},
                         {"unfinished", unfinished},
                         {"checks", checks},
                         {"drift", drift}});
}

Json Rollout::toJson() const
{
    const auto itemJson = [](const Item& item) {
        return Json::object({{"step", nameOf(rolloutStepNames, item.step)},
                             {"state", nameOf(rolloutStateNames, item.state)},
                             {"evidence", item.evidence.text()}});
    };
    return Json::object({{"steps", Json::arrayOf(items, itemJson)}, {"days", Json::arrayOf(days, &TrialDay::toJson)}});
}

Strategy onTrial(Strategy strategy)
{
    strategy.schedules.clear();
    strategy.deliversAfterPull = false;
    if (strategy.pulls()) {
        strategy.schedules = {
            {Schedule::Action::Pull, "7 8-22 * * *"},
            {.action = Schedule::Action::Reconcile, .cron = "53 22 * * *", .against = Schedule::Sides::Source}};
    }
    return strategy;
}

Strategy inProduction(Strategy strategy, const std::vector<Schedule>& beforeTrial)
{
    strategy.schedules = beforeTrial;
    for (const Schedule& usual : {daytimePulls(), nightlyCompensation(), weeklyValidation()}) {
        if (strategy.pulls() && !strategy.hasSchedule(usual.action))
            strategy.schedules.push_back(usual);
    }
    strategy.deliversAfterPull |= strategy.delivers() && !strategy.deliversByItself();
    return strategy;
}

QString title(Rollout::Step step)
{
    const Message titles[] = {Message::tr("Full init, with writes off"), Message::tr("Reconcile, and adopt"),
                              Message::tr("Confirm the starting watermark"), Message::tr("Trial at low frequency"),
                              Message::tr("Production")};
    return titles[static_cast<int>(step)].text();
}

QString title(Rollout::State state)
{
    const Message titles[] = {Message::tr("To do"), Message::tr("Done"), Message::tr("Skipped")};
    return titles[static_cast<int>(state)].text();
}

std::vector<Message> scheduleChanges(const StrategyStatus& status, const Strategy& changed)
{
    std::vector<Message> changes;
    const auto addMissing = [&](const Strategy& from, const Strategy& in, const Message& form) {
        for (const Schedule& schedule : from.schedules) {
            if (const Result<Cron> cron = Cron::parse(schedule.cron);
                cron && std::ranges::count(in.schedules, schedule) == 0)
                changes.push_back(form.arg(title(schedule.action), sentence(*cron)));
        }
    };
    addMissing(changed, status.strategy, Message::tr("Added: %1. %2"));
    addMissing(status.strategy, changed, Message::tr("Removed: %1. %2"));
    if (changed.deliversByItself() && !(status.strategy.deliversByItself() && status.enabledAt))
        changes.push_back(
            Message::tr("Rows will be delivered to \"%1\" automatically.").arg(changed.target.connection()));
    if (!status.enabledAt)
        changes.push_back(Message::tr("Its schedules are turned on."));
    return changes;
}

} // namespace tidemark
