#include "core/service/rollout_service.h"

#include "core/hub/project/project_store.h"
#include "core/hub/scheduling/rollout_store.h"
#include "core/hub/scheduling/schedule_store.h"
#include "core/hub/status_reader.h"
#include "core/workspace/workspace_status.h"

namespace tidemark {
namespace {

using RolloutChange = std::function<Result<>(Database&, RolloutStore&, const StrategyStatus&, Instant now)>;

/// Its own, with those that the trial put aside in place of the trial's.
std::vector<Schedule> schedulesOffTrial(RolloutStore& store, const Strategy& strategy)
{
    std::vector<Schedule> schedules = strategy.schedules;
    const std::vector<Schedule> trial = onTrial(strategy).schedules;
    if (std::erase_if(schedules, [&](const Schedule& one) { return std::ranges::count(trial, one) > 0; }) == 0 &&
        !schedules.empty())
        return schedules;
    const Json kept = store.marks()[Rollout::Step::Trial].kept;
    for (const Json& json : kept.items()) {
        Problems checkedWhenSaved;
        ObjectReader reader(json, {}, checkedWhenSaved);
        if (const Schedule one = Schedule::read(reader); std::ranges::count(schedules, one) == 0)
            schedules.push_back(one);
    }
    return schedules;
}

Result<Rollout> rolloutOf(Database& database, const QString& name, Instant now)
{
    const WorkspaceStatus overall = readWorkspaceStatus(database, now);
    TM_TRY(const StrategyStatus status, statusIn(overall, name));
    const qint64 puller = overall.project.pullerOf(status.strategy).id;
    RolloutStore store(database, status.strategy.id);
    Rollout rollout = Rollout::of(status, store.evidence(puller, now, zoneCalled(status.timeZone)));
    rollout.goingLive =
        scheduleChanges(status, inProduction(status.strategy, schedulesOffTrial(store, status.strategy)));
    return rollout;
}

Task<Rollout> changeRollout(Workers& workers, const QString& name, const RolloutChange& change)
{
    return workers.write([=, now = workers.now()](Database& database) -> Result<Rollout> {
        TM_TRY(const StrategyStatus status, statusIn(readWorkspaceStatus(database, now), name));
        RolloutStore store(database, status.strategy.id);
        TM_CHECK(change(database, store, status, now));
        return rolloutOf(database, name, now);
    });
}

Result<> schedule(Database& database, const Strategy& strategy, Instant now)
{
    TM_CHECK(ProjectStore(database).merge({.strategies = {strategy}}));
    ScheduleStore(database).enable(strategy.id, now);
    return {};
}

} // namespace

Task<Rollout> RolloutService::load(const QString& strategy)
{
    return m_workers.read([=, this](Database& database) { return rolloutOf(database, strategy, m_workers.now()); });
}

Task<Rollout> RolloutService::skip(const QString& strategy, Rollout::Step step, const QString& reason)
{
    return changeRollout(m_workers, strategy,
                         [=](Database&, RolloutStore& store, const StrategyStatus&, Instant now) -> Result<> {
                             if (reason.trimmed().isEmpty())
                                 return invalid(Message::tr("Enter a reason; it is saved in the checklist."));
                             store.setMark(step, Rollout::Mark{now, reason.trimmed(), store.marks()[step].kept});
                             return {};
                         });
}

Task<Rollout> RolloutService::reopen(const QString& strategy, Rollout::Step step)
{
    return changeRollout(
        m_workers, strategy, [=](Database&, RolloutStore& store, const StrategyStatus&, Instant now) -> Result<> {
            const Json kept = store.marks()[step].kept;
            store.setMark(step, kept.isArray() ? std::optional(Rollout::Mark{now, {}, kept}) : std::nullopt);
            return {};
        });
}

Task<Rollout> RolloutService::confirmWatermark(const QString& strategy)
{
    return changeRollout(
        m_workers, strategy, [](Database&, RolloutStore& store, const StrategyStatus& status, Instant now) -> Result<> {
            if (!status.watermark)
                return invalid(Message::tr("\"%1\" has no watermark yet.").arg(status.strategy.name),
                               Message::tr("Run a full init first, or set the watermark manually."));
            store.setMark(Rollout::Step::Watermark, Rollout::Mark{now, {}, epochSeconds(status.watermark->value)});
            return {};
        });
}

Task<Rollout> RolloutService::startTrial(const QString& strategy)
{
    return changeRollout(
        m_workers, strategy, [](Database& database, RolloutStore& store, const StrategyStatus& status, Instant now) {
            store.setMark(
                Rollout::Step::Trial,
                Rollout::Mark{now, {}, Json::arrayOf(schedulesOffTrial(store, status.strategy), &Schedule::toJson)});
            return schedule(database, onTrial(status.strategy), now);
        });
}

Task<Rollout> RolloutService::goLive(const QString& strategy)
{
    return changeRollout(
        m_workers, strategy, [](Database& database, RolloutStore& store, const StrategyStatus& status, Instant now) {
            return schedule(database, inProduction(status.strategy, schedulesOffTrial(store, status.strategy)), now);
        });
}

} // namespace tidemark
