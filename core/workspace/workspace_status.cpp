#include "core/workspace/workspace_status.h"

#include "core/base/json_parser.h"
#include "core/hub/project/project_store.h"
#include "core/hub/status_reader.h"
#include "core/workspace/strategy_lock.h"

namespace tidemark {

QString schedulerLockPath(const Workers& workers)
{
    return workers.stateFolder() + "/scheduler";
}

Result<WorkspaceStatus> currentStatus(Database& database, const Workers& workers)
{
    settleAbandonedRuns(database, workers.stateFolder());
    TM_TRY(WorkspaceStatus overall, database.read([&] { return readWorkspaceStatus(database, workers.now()); }));
    if (const std::optional<QByteArray> holder = FileLock::peek(schedulerLockPath(workers)))
        overall.scheduler = SchedulerInfo::fromJson(parseJson(*holder).value_or(Json()));
    return overall;
}

Result<StrategyStatus> statusIn(const WorkspaceStatus& overall, const QString& strategy)
{
    if (const StrategyStatus* status = overall.find(strategy))
        return *status;
    return fail(noSuchStrategy(strategy, overall.project.strategyNames()));
}

} // namespace tidemark
