#pragma once

#include "core/state/status.h"
#include "core/workspace/workers.h"

namespace tidemark {

/// Its holder is the one process that schedules the workspace, and has written its SchedulerInfo into it.
QString schedulerLockPath(const Workers& workers);

/// Outside any transaction, since it first marks the runs whose process has died.
Result<WorkspaceStatus> currentStatus(Database& database, const Workers& workers);
Result<StrategyStatus> statusIn(const WorkspaceStatus& overall, const QString& strategy);

} // namespace tidemark
