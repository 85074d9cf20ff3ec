#include "core/scheduling/run_starter.h"

#include "core/hub/records/run_store.h"
#include "core/hub/scheduling/schedule_store.h"
#include "core/runs/launch.h"
#include "core/state/records/run_text.h"

namespace tidemark {
namespace {

Against sidesFor(const Strategy& strategy, Schedule::Sides wanted)
{
    if (wanted == Schedule::Sides::Target || !strategy.pulls())
        return {{Side::Target}};
    return wanted == Schedule::Sides::Source || !strategy.target.canBeReadBack()
               ? Against{{Side::Source}}
               : Against{{Side::Source, Side::Target}};
}

void storePlan(Database& database, const Plan& plan)
{
    ScheduleStore schedules(database);
    for (const ScheduleCursor& cursor : plan.changed)
        schedules.save(cursor);
    for (const ScheduleCursor& cursor : plan.obsolete)
        schedules.remove(cursor);
    for (const Plan::Skip& skip : plan.skips)
        schedules.addSkipped(skip.cursor, skip.times);
    for (const qint64 strategyId : plan.stops)
        RunStore(database).requestCancel(strategyId);
}

} // namespace

Result<> RunStarter::perform(Database& database, const WorkspaceStatus& overall)
{
    std::set<qint64> atWork;
    for (const auto& entry : m_tasks)
        atWork.insert(entry.first);
    const Plan plan = planRuns(overall, atWork);
    if (plan.isEmpty())
        return {};
    TM_CHECK(database.write([&] { storePlan(database, plan); }));
    for (const Plan::Skip& skip : plan.skips) {
        if (skip.times.obstacle.kind != SkipReason::Kind::OffHours)
            m_log(Message::tr("%1: %2").arg(skip.times.strategy, skip.times.sentence()));
    }
    for (const Plan::Start& start : plan.starts)
        m_tasks.emplace(start.strategy.id, UnderWay{start, launch(start)});
    return {};
}

Task<Run> RunStarter::launch(const Plan::Start& start)
{
    const Against sides = sidesFor(start.strategy, start.schedule.against);
    return m_workers.run(Workers::Lane::Waiting, [this, start, sides](Database& database) {
        const Launch launcher{database, m_workers, m_secrets, {}};
        const Schedule& schedule = start.schedule;
        if (schedule.action == Schedule::Action::Reconcile)
            return launcher.compare(start.strategy.name, sides, start.trigger);
        return launcher.run(start.strategy.name, {.kind = runKindOf(schedule.action),
                                                  .lookBack = schedule.hours.value_or(Schedule::usualHours) * 1h,
                                                  .trigger = start.trigger});
    });
}

void RunStarter::settle(Database& database, qint64 id, const Plan::Start& start, const Result<Run>& run)
{
    // A due run that is not finished waits again: for the strategy's lock, or for the next scheduler.
    const bool isCancelled = run ? run->state == Run::State::Cancelled : run.error().kind == Error::Kind::Cancelled;
    if ((isCancelled && m_workers.stopToken().stop_requested()) || (!run && run.error().kind == Error::Kind::Busy))
        return;
    ScheduleStore schedules(database);
    schedules.finish(id, start.line);
    if (run)
        return m_log(Message::tr("%1: %2").arg(run->strategy, summaryOf(*run).simplified()));
    if (!schedules.enabledAt(id))
        return;
    // Nobody is there to be told that it could not begin, so that becomes a run too.
    RunStore runs(database);
    Run failed = *runs.run(runs.begin(id, runKindOf(start.schedule.action), m_workers.clock().now(), start.trigger));
    failed.state = isCancelled ? Run::State::Cancelled : Run::State::Failed;
    failed.error = run.error();
    runs.save(failed);
    m_log(Message::tr("%1: %2").arg(failed.strategy, failureText(failed)));
}

} // namespace tidemark
