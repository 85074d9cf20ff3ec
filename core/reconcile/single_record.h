#pragma once

#include "core/reconcile/job.h"
#include "core/state/reconcile/live_comparison.h"
#include "core/state/records/record.h"

namespace tidemark {

/// Work on one record, in a few calls.

/// Reads its row from the job's source and stores it, as a run of its own that leaves the watermark alone. It never
/// marks a record deleted. The calling thread must hold the lock of the job's strategy, which must be the one that
/// pulls.
Result<Run> pullRecord(const ReconcileJob& job, qint64 recordId, const ReconcileSetup& setup);

/// Asks those sides that the job has a way into, and stores nothing. `comparison` says why it has none into the others.
Result<LiveComparison> compareRecord(const ReconcileJob& job, qint64 recordId, const ReconcileSetup& setup,
                                     LiveComparison comparison);

} // namespace tidemark
