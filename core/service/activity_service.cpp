#include "core/service/activity_service.h"

#include "core/hub/alerts/activity_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/scheduling/schedule_store.h"
#include "core/project/scheduling/timetable.h"
#include "core/workspace/workers.h"

namespace tidemark {
namespace {

/// By today's schedules, since earlier ones are not kept with their times.
std::vector<Window> pausesOf(Database& database, qint64 strategyId, const Window& range)
{
    const Project project = ProjectStore(database).load();
    std::vector<Window> hours;
    QSet<QString> counted;
    for (const Strategy& strategy : project.strategies) {
        if ((strategyId != 0 && strategy.id != strategyId) || !ScheduleStore(database).enabledAt(strategy.id))
            continue;
        const Timetable timetable(strategy, project);
        if (const QString signature = timetable.signature(); !signature.isEmpty() && !counted.contains(signature)) {
            counted.insert(signature);
            std::ranges::copy(timetable.hours(std::nullopt, range), std::back_inserter(hours));
            if (gapsIn(range, hours).empty())
                break;
        }
    }
    return counted.isEmpty() ? std::vector<Window>() : gapsIn(range, hours);
}

} // namespace

Task<RowActivity> ActivityService::rows(const QString& strategy, Period::Length length)
{
    return m_workers.read([=, this](Database& database) -> Result<RowActivity> {
        TM_TRY(const qint64 id, ProjectStore(database).strategyIdOrAll(strategy));
        const Period period = Period::ending(m_workers.now(), length);
        return RowActivity{period, ActivityStore(database).rows(period, id), pausesOf(database, id, period.range)};
    });
}

Task<CallActivity> ActivityService::calls(const QString& connection, Period::Length length)
{
    return m_workers.read([=, this](Database& database) -> Result<CallActivity> {
        TM_TRY(const Connection found, ProjectStore(database).connection(connection));
        const Period period = Period::ending(m_workers.now(), length).inWholeMinutes();
        return CallActivity{period, ActivityStore(database).calls(period, found.id), found.callsPerMinute};
    });
}

Task<std::vector<AgeBand>> ActivityService::ages(const QString& strategy)
{
    return m_workers.read([=, this](Database& database) {
        return ProjectStore(database).strategyIdOrAll(strategy).map(
            [&](qint64 id) { return ActivityStore(database).ages(m_workers.now(), id); });
    });
}

} // namespace tidemark
