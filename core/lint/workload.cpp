#include "core/lint/workload.h"

#include "core/cron/gaps.h"
#include "core/project/variables/variables.h"

namespace tidemark {

Workload Workload::of(const Strategy& strategy, const Connection& connection,
                      const std::vector<StrategyStatus>& statuses)
{
    Workload workload;
    for (const StrategyStatus& status : statuses) {
        const Strategy& other = status.strategy;
        if (strategy.id != 0 ? other.id == strategy.id : other.name == strategy.name) {
            workload.liveRecords = status.records.live;
        } else if (other.connection == connection.name && !other.schedules.empty()) {
            Problems ignored;
            const Source source = other.resolve(*connection.type, {}, ignored);
            for (const Schedule& schedule : other.schedules) {
                workload.otherCallsPerMinute +=
                    Demand::of(schedule, source, *connection.type, status.records.live).callsPerMinute();
            }
        }
    }
    return workload;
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

Demand Demand::of(const Schedule& schedule, const Source& source, const ConnectionType& type, qint64 liveRecords)
{
    using Action = Schedule::Action;
    const Result<Cron> cron = Cron::parse(schedule.cron);
    if (!cron || schedule.action == Action::Deliver)
        return {};

    qint64 calls = std::ssize(source.passes);
    const bool readsAll = schedule.action == Action::Validate || schedule.action == Action::Reconcile ||
                          source.bounds == Source::Bounds::None;
    if (readsAll && source.paging.style != Paging::Style::None) {
        const PageSize size = PageSize::of(source, type);
        const qint64 asked = size.asked.value_or(size.cap ? PageSize::usualDefault : source.paging.size);
        const qint64 rows = std::max<qint64>(std::min(asked, size.cap.value_or(asked)), 1);
        calls = std::max(calls, (liveRecords + rows - 1) / rows);
    }
    return {calls, shortestGap(*cron).length};
}

} // namespace tidemark
