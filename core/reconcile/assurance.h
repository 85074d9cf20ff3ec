#pragma once

#include "core/hub/database.h"

namespace tidemark {

/// Lets a strategy's creates go again after a restore or a new source, if this comparison shows that they would double
/// nothing once `linked` of its rows have been linked. It runs inside a write transaction.
void reassureBy(Database& database, qint64 comparisonBatch, qint64 linked);

} // namespace tidemark
