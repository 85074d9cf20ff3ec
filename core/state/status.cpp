#include "core/state/status.h"

#include "core/base/clock.h"
#include "core/state/delivery/outbox.h"
#include "core/state/reconcile/comparison.h"

#include <QTimeZone>

namespace tidemark {
namespace {

using State = StrategyStatus::State;
constexpr Named<State> stateNames[] = {
    {State::NeedsInit, "needs_init"},        {State::Running, "running"},           {State::Failed, "failed"},
    {State::NeedsPerson, "needs_attention"}, {State::MayLackRows, "may_lack_rows"}, {State::Healthy, "healthy"}};

Json rangeJson(const CoverageRange& range)
{
    Json json = windowJson(range.window);
    json.set("proof", nameOf(proofNames, range.proof));
    return json;
}

std::vector<Message> deliveryConcerns(const StrategyStatus& status)
{
    std::vector<Message> list;
    if (!status.routeProblem.isEmpty())
        list.push_back(
            Message::tr("Nothing is mapped or delivered until this is corrected: %1").arg(status.routeProblem));
    if (status.isUnsettled())
        list.push_back(leftOversWarning(status.leftOvers));
    std::ranges::copy(status.brakeConcerns(), std::back_inserter(list));
    if (status.lastDelivery && status.lastDelivery->error && status.outbox.waiting > 0)
        list.push_back(Message::tr("The last delivery stopped: %1").arg(status.lastDelivery->error->what));
    else
        std::ranges::transform(status.stops, std::back_inserter(list), &Error::what);
    if (status.outbox.held > 0)
        list.push_back(heldRowsWarning(status.outbox.held));
    if (status.outbox.failed > 0)
        list.push_back(refusedRowsWarning(status.outbox.failed));
    if (status.revived > 0)
        list.push_back(revivedRowsWarning(status.revived));
    return list;
}

} // namespace

State StrategyStatus::state() const
{
    if (isRunning())
        return State::Running;
    if (lastRun && lastRun->hasFailed())
        return State::Failed;
    if (!watermark)
        return State::NeedsInit;
    const bool hasBlindSpot = !activity.blindSpot.isEmpty();
    if (std::ssize(concerns()) > (hasBlindSpot ? 1 : 0))
        return State::NeedsPerson;
    return hasBlindSpot ? State::MayLackRows : State::Healthy;
}

QString StrategyStatus::stateText() const
{
    if (state() == State::Failed)
        return outcomeText(*lastRun);
    const Message texts[] = {Message::tr("Needs full init"), Message::tr("Running"),       {},
                             Message::tr("Needs attention"), Message::tr("May lack rows"), Message::tr("Healthy")};
    return texts[static_cast<int>(state())].text();
}

std::vector<Window> StrategyStatus::gaps() const
{
    std::vector<Window> windows;
    for (const CoverageRange& range : coverage) {
        if (range.proof == CoverageRange::Proof::Gap)
            windows.push_back(range.window);
    }
    return windows;
}

std::vector<Message> StrategyStatus::concerns() const
{
    std::vector<Message> list = findings;
    for (const Unconfirmed& change : unconfirmed)
        std::ranges::copy(change.sentences(), std::back_inserter(list));
    if (records.missing > 0)
        list.push_back(heldDeletionsWarning(records.missing));
    if (scopeChanged)
        list.push_back(changedScopeWarning());
    if (awaitsValidation())
        list.push_back(openDoubtWarning());
    for (const Window& gap : gaps())
        list.push_back(gapWarning(gap));
    if (lacking.open > 0)
        list.push_back(setAsideWarning(lacking.open));
    std::ranges::copy(deliveryConcerns(*this), std::back_inserter(list));
    if (lastComparison && lastComparison->differences > 0)
        list.push_back(driftWarning(lastComparison->differences));
    if (const ScheduleCursor* waiting = blocked(); waiting && waiting->obstacle->kind == SkipReason::Kind::Unready)
        list.push_back(waiting->obstacle->why);
    for (const Alert& alert : alerts) {
        if (!repeatsAConcern(alert.rule))
            list.push_back(alert.text);
    }
    if (!activity.blindSpot.isEmpty())
        list.push_back(blindSpotWarning(activity.blindSpot));
    return list;
}

std::vector<Message> StrategyStatus::brakeConcerns() const
{
    std::vector<Message> list = barrier.reasons();
    if (outbox.braked > 0)
        list.push_back(brakedRowsWarning(outbox.braked));
    return list;
}

const ScheduleCursor* StrategyStatus::blocked() const
{
    const ScheduleCursor* oldest = nullptr;
    for (const ScheduleCursor& cursor : cursors) {
        if (cursor.obstacle && (!oldest || cursor.dueSince < oldest->dueSince))
            oldest = &cursor;
    }
    return oldest;
}

QString StrategyStatus::nextRunText() const
{
    if (!enabledAt)
        return Message::tr("Off").text();
    if (const ScheduleCursor* waiting = blocked(); waiting && waiting->obstacle->kind == SkipReason::Kind::Unready)
        return Message::tr("Waiting").text();
    if (!nextRun)
        return Message::tr("No schedule").text();
    return Message::tr("%1 at %2").arg(title(nextRun->action), localText(nextRun->at).chopped(3).mid(5)).text();
}

bool WorkspaceStatus::hasSchedulesOn() const
{
    return std::ranges::any_of(statuses, [](const StrategyStatus& status) { return status.nextRun.has_value(); });
}

Message StrategyStatus::deliveryConcern() const
{
    const std::vector<Message> all = deliveryConcerns(*this);
    return all.empty() ? Message() : all.front();
}

const StrategyStatus* WorkspaceStatus::find(const QString& strategy) const
{
    const auto found =
        std::ranges::find(statuses, strategy, [](const StrategyStatus& status) { return status.strategy.name; });
    return found == statuses.end() ? nullptr : &*found;
}

Message StrategyStatus::removalWarning() const
{
    if (!strategy.pulls())
        return Message::tr("Removing \"%1\" deletes its runs and its delivery state. The records remain in \"%2\".")
            .arg(strategy.name, strategy.from);
    return Message::tr("Removing \"%1\" deletes its %Ln record(s), their history and its runs from the hub.", nullptr,
                       records.live + records.deleted)
        .arg(strategy.name);
}

Message StrategyStatus::clearingWarning() const
{
    return Message::tr(
               "Clearing \"%1\" deletes its %Ln record(s), their history, its runs and the links to the target's "
               "rows, and turns its schedules off. The same goes for strategies that use its records. "
               "Definitions and the target are not changed.",
               nullptr, records.live + records.deleted)
        .arg(strategy.name);
}

bool StrategyStatus::matches(const QString& search) const
{
    const QStringList names{strategy.name, strategy.group, strategy.connection, strategy.target.connection(),
                            strategy.preset};
    return names.join(u'\n').contains(search.trimmed(), Qt::CaseInsensitive);
}

Result<Instant> StrategyStatus::readTime(const QString& text) const
{
    if (const std::optional<Instant> time = parseSpokenTime(text, toInstant(systemClock().now()), zoneCalled(timeZone)))
        return *time;
    return invalid(Message::tr("\"%1\" is not a time.").arg(text),
                   Message::tr("Write the year first, as in 2027-01-05 08:00 or 2027-01-05T00:00:00Z, or use a phrase "
                               "such as \"3 days ago\"."));
}

Result<Window> StrategyStatus::readRange(const QString& from, const QString& to) const
{
    TM_TRY(const Instant start, readTime(from));
    TM_TRY(const Instant end, to.trimmed().isEmpty() ? latestTime : readTime(to));
    if (start >= end || start > systemClock().now())
        return invalid(Message::tr("The start time must be in the past and before the end time."));
    return Window{start, end};
}

bool repeatsAConcern(AlertRule rule)
{
    return rule == AlertRule::Held || rule == AlertRule::Refused || rule == AlertRule::SetAside ||
           rule == AlertRule::Drift || rule == AlertRule::Brake;
}

Result<Instant> unlessInFuture(Instant time)
{
    if (time > systemClock().now() + 5min)
        return invalid(Message::tr("%1 is in the future, so no pull has read up to it.").arg(localText(time)));
    return time;
}

Json StrategyStatus::toJson() const
{
    return Json::object({{"name", strategy.name},
                         {"connection", strategy.connection},
                         {"state", nameOf(stateNames, state())},
                         {"watermark", watermark ? Json(isoText(watermark->value)) : Json()},
                         {"records", records.live},
                         {"deleted", records.deleted},
                         {"undated", records.undated},
                         {"missing", records.missing},
                         {"set_aside", lacking.open},
                         {"held", outbox.held},
                         {"waiting", outbox.waiting},
                         {"braked", outbox.braked},
                         {"failed", outbox.failed},
                         {"skipped", outbox.skipped},
                         {"group", strategy.group.isEmpty() ? Json() : strategy.group},
                         {"target", strategy.delivers() ? strategy.target.connection() : Json()},
                         {"last_delivery", lastDelivery ? lastDelivery->toJson() : Json()},
                         {"drift", lastComparison ? Json(lastComparison->differences) : Json()},
                         {"lag_seconds", lag ? Json(lag->count()) : Json()},
                         {"enabled", enabledAt.has_value()},
                         {"next_run", nextRun ? Json::object({{"action", nameOf(scheduleActionNames, nextRun->action)},
                                                              {"at", isoText(nextRun->at)}})
                                              : Json()},
                         {"waits_because", blocked() ? Json(blocked()->obstacle->why.text()) : Json()},
                         {"alerts", Json::arrayOf(alerts, &Alert::toJson)},
                         {"source_check", activity.check ? activity.check->toJson() : Json()},
                         {"coverage", Json::arrayOf(coverage, rangeJson)},
                         {"concerns", Json::arrayOf(concerns(), &Message::text)},
                         {"last_run", lastRun ? lastRun->toJson() : Json()}});
}

Message missingInitWarning()
{
    return Message::tr("No full init has finished, so the hub lacks records and nothing is pulled. Run a full init.");
}

Message clearedText(const QString& strategy, const QString& formerHub)
{
    return Message::tr(
               "Cleared \"%1\". A copy of the hub as it was is in %2. If the target has rows already, compare with "
               "it after the next full init, and adopt them.")
        .arg(strategy, formerHub);
}

} // namespace tidemark
