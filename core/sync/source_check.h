#pragma once

#include "core/connectors/call_environment.h"
#include "core/hub/db/database.h"
#include "core/state/status.h"

namespace tidemark {

/// Tells a source that has not changed from one whose changes pulls cannot see. It makes at most four calls for each
/// of the source's passes, and stores no row. The strategy must have a watermark.
Result<SourceCheck> checkSource(Database& database, const Job& job, const StrategyStatus& status,
                                const CallEnvironment& environment);

/// How many rows more the source counts than the hub knows of, in two calls for each pass. The source must give a
/// total.
Result<qint64> countDifference(Database& database, const Job& job, const StrategyStatus& status,
                               const CallEnvironment& environment);

} // namespace tidemark
