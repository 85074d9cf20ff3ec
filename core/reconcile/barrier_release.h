#pragma once

#include "core/hub/db/database.h"

namespace tidemark {

/// Lets a strategy's creates go again after a restore or a new system, if this comparison shows that they would double
/// nothing. `linked` is how many of its rows a repair has linked. A file may be old, so it counts only where a person
/// has linked rows from it. It runs inside a write transaction.
void releaseBarrierBy(Database& database, qint64 comparisonBatch, qint64 linked);

} // namespace tidemark
