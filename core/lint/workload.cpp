#include "core/lint/workload.h"

#include "core/base/clock.h"
#include "core/cron/gaps.h"
#include "core/project/variables/variables.h"

namespace tidemark {
namespace {

Workload ownWorkload(const Strategy& strategy, const std::vector<StrategyStatus>& statuses)
{
    Workload workload{.now = toInstant(systemClock().now())};
    for (const StrategyStatus& status : statuses) {
        if (strategy.id != 0 ? status.strategy.id == strategy.id : status.strategy.name == strategy.name)
            workload.liveRecords = status.records.live;
        if (status.strategy.name == strategy.parent())
            workload.parents = std::max<qint64>(status.records.live, 1);
    }
    return workload;
}

qint64 windowsIn(const Source& source, Seconds span)
{
    const Seconds length = std::max(source.reach.sliceLength(source.resolution).value_or(span), 1s);
    return std::max<qint64>((span + length - 1s) / length, 1);
}

Seconds spanOfAll(const Source& source, Instant now)
{
    return source.reach.lacksStart() ? 0s : now - source.reach.startAt(now);
}

double runsPerDayOf(const Cron& cron)
{
    // Any year will do, and a fixed one gives the same forecast every day.
    const std::chrono::local_days first(std::chrono::year(2027) / 1 / 1);
    int days = 0;
    for (int day = 0; day < 365; ++day)
        days += cron.firesOn(first + std::chrono::days(day));
    return static_cast<double>(cron.timesOfDay().size()) * days / 365;
}

} // namespace

Workload Workload::of(const Strategy& strategy, const Connection& connection,
                      const std::vector<StrategyStatus>& statuses)
{
    Workload workload = ownWorkload(strategy, statuses);
    for (const StrategyStatus& status : statuses) {
        const Strategy& other = status.strategy;
        const bool isItself = strategy.id != 0 ? other.id == strategy.id : other.name == strategy.name;
        if (isItself || other.connection != connection.name || other.schedules.empty())
            continue;
        Problems ignored;
        const Source source = other.resolve(*connection.type, {}, ignored);
        for (const Schedule& schedule : other.schedules) {
            const Demand demand = Demand::of(schedule, source, *connection.type, ownWorkload(other, statuses));
            workload.otherCallsPerMinute += demand.callsPerMinute();
            workload.otherCallsPerDay += demand.callsPerDay();
        }
    }
    return workload;
}

double scheduledCallsPerDay(const Connection& connection, const std::vector<StrategyStatus>& statuses)
{
    return Workload::of({}, connection, statuses).otherCallsPerDay;
}

qint64 leastCallsToReadAll(const Source& source, qint64 rows, qint64 pageSize, Instant now)
{
    return std::max(source.passCount() * windowsIn(source, spanOfAll(source, now)), (rows + pageSize - 1) / pageSize);
}

PageSize PageSize::of(const Source& source, const ConnectionType& type)
{
    const bool byTemplate =
        std::ranges::any_of(placeholdersIn(Json::array({source.endpoint.path, source.endpoint.params})),
                            [](const Template::Placeholder& one) { return one.variable == variables::pageSize; });
    const QString& known = type.limits.pageSizeParam;
    const bool byParam = known.isEmpty() ? !source.paging.sizeParam.isEmpty() : source.paging.sizeParam == known;
    if (byTemplate || byParam || type.lists.areShapedByConnector)
        return {source.paging.size, type.limits.rowsPerPage};
    return {known.isEmpty() ? std::nullopt : source.endpoint.params[known].toInteger(), type.limits.rowsPerPage};
}

Demand Demand::of(const Schedule& schedule, const Source& source, const ConnectionType& type, const Workload& workload)
{
    using Action = Schedule::Action;
    const Result<Cron> cron = Cron::parse(schedule.cron);
    if (!cron || schedule.action == Action::Deliver || source.passes.empty())
        return {};

    const std::chrono::minutes gap = shortestGap(*cron).length;
    const bool readsAll =
        schedule.action == Action::Validate || schedule.action == Action::Reconcile || source.pullsEveryRow();
    const Seconds span = readsAll                                ? spanOfAll(source, workload.now)
                         : schedule.action == Action::Compensate ? schedule.hours.value_or(Schedule::usualHours) * 1h
                                                                 : Seconds(gap);
    qint64 calls = std::ssize(source.passes) * workload.parents * windowsIn(source, span);
    if (readsAll && source.paging.style != Paging::Style::None) {
        const PageSize size = PageSize::of(source, type);
        const qint64 asked = size.asked.value_or(size.cap ? PageSize::usualDefault : source.paging.size);
        const qint64 rows = std::max<qint64>(std::min(asked, size.cap.value_or(asked)), 1);
        calls = std::max(calls, (workload.liveRecords + rows - 1) / rows);
    }
    if (readsAll && source.detail && source.detail->isRequired && !source.detail->openWhen && source.modified.isEmpty())
        calls += workload.liveRecords;
    return {calls, gap, runsPerDayOf(*cron), source.bounds == Source::Bounds::None ? 0 : 1};
}

} // namespace tidemark
