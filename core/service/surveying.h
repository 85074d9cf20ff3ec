#pragma once

#include "core/model/status.h"
#include "core/service/workers.h"

namespace tidemark {

/// Its holder is the one process that schedules the workspace, and has written its SchedulerInfo into it.
QString schedulerLockPath(const Workers& workers);

/// Outside any transaction, since it first marks the runs whose process has died.
Result<Survey> takeSurvey(Database& database, const Workers& workers);
Result<StrategyStatus> statusIn(const Survey& survey, const QString& strategy);

} // namespace tidemark
