#pragma once

#include "core/reconcile/job.h"

namespace tidemark {

/// The fields that a strategy's rows have for a target or a file: the mapped ones, or else those of its first records.
QStringList fieldsOf(Database& database, const Strategy& strategy);

/// Compares on the calling thread, which must hold the strategy's lock, and changes no record and no delivery. A run
/// that began is returned however it ended, and has a Comparison if it is done.
Result<Run> performComparison(const ReconcileJob& job, const ReconcileSetup& setup);

} // namespace tidemark
