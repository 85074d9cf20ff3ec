#include "core/scheduling/daily_count.h"

#include "core/hub/alerts/activity_state_store.h"
#include "core/lint/workload.h"
#include "core/runs/launch.h"
#include "core/scheduling/run_starter.h"
#include "core/state/records/run_text.h"

namespace tidemark {
namespace {

/// A little less, so that a pull at the same time each day is followed by a count each day.
constexpr Seconds countInterval = 24h - 10min;
/// A source that no one query counts can be counted only by reading it, which is done up to this size.
constexpr qint64 mostPagesRead = 100;

bool isCountDue(const StrategyStatus& status, Instant now)
{
    const std::optional<Run>& read = status.lastRead;
    const Instant last = status.activity.countedAt.value_or(Instant());
    // With a gap, the hub lacks rows on purpose, and a validation would bring them.
    return status.enabledAt && status.strategy.countsDaily && read && read->kind == RunKind::Pull &&
           read->state == Run::State::Done && read->trigger.kind != RunTrigger::Kind::Hand &&
           (read->updated >= last + countInterval || last > now + 1h) && status.gaps().empty() && !status.scopeChanged;
}

Result<bool> callsForValidation(const Launch& launch, const StrategyStatus& status, Instant now)
{
    TM_TRY(const Job job, launch.revealedJob(status.strategy.name));
    if (status.activity.wantsValidation)
        return true;
    if (job.source.countsAllRows())
        return launch.count(status).map([](qint64 difference) { return difference != 0; });
    const auto readAllToday = [&](const Run& run) {
        return (run.kind == RunKind::Init || run.kind == RunKind::Validate) && run.state == Run::State::Done &&
               run.started + countInterval > now;
    };
    return !job.source.reach.lacksStart() &&
           leastCallsToReadAll(job.source, status.records.live, job.source.paging.size, now) <= mostPagesRead &&
           std::ranges::none_of(status.lastEnded, readAllToday);
}

} // namespace

Result<> DailyCount::perform(Database& /*database*/, const WorkspaceStatus& overall)
{
    constexpr std::size_t mostAtOnce = 2;
    for (const StrategyStatus& status : overall.statuses) {
        const qint64 id = status.strategy.id;
        if (m_tasks.size() == mostAtOnce || m_tasks.contains(id) || !isCountDue(status, overall.now) ||
            status.isRunning() || m_starter.isAtWork(id) ||
            std::exchange(m_triedAfter[id], status.lastRead->batch) == status.lastRead->batch)
            continue;
        const auto count = [this, status, now = overall.now](Database& own) -> Result<std::optional<Run>> {
            const Launch launch{own, m_workers, m_secrets, {}};
            TM_TRY(const bool validates, callsForValidation(launch, status, now));
            if (!validates)
                return std::nullopt;
            return launch.run(status.strategy.name,
                              {.kind = RunKind::Validate, .trigger = {RunTrigger::Kind::DailyCount, now}});
        };
        m_tasks.emplace(id, UnderWay{overall.now, m_workers.run(Workers::Lane::Waiting, count)});
    }
    return {};
}

void DailyCount::settle(Database& database, qint64 id, const Instant& began, const Result<std::optional<Run>>& run)
{
    if (!run && run.error().kind != Error::Kind::Busy && run.error().kind != Error::Kind::Cancelled)
        m_log(Message::tr("The daily count failed and will be retried after the next pull. %1").arg(run.error().what));
    if (!run || m_workers.stopToken().stop_requested())
        return;
    ActivityStateStore(database, id).setCountedAt(began);
    if (const std::optional<Run>& validation = *run)
        m_log(Message::tr("%1: %2").arg(validation->strategy, summaryOf(*validation).simplified()));
}

} // namespace tidemark
