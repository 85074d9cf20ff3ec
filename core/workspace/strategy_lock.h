#pragma once

#include "core/base/file_lock.h"
#include "core/hub/db/database.h"
#include "core/project/strategy.h"

namespace tidemark {

/// The right to run a strategy or change its progress, which one thread of one process has at a time. Fails with Busy.
Result<FileLock> lockStrategy(const QString& stateFolder, const Strategy& strategy);

/// Marks as interrupted each run that is shown as running while nobody holds its strategy's lock.
void settleAbandonedRuns(Database& database, const QString& stateFolder);

} // namespace tidemark
