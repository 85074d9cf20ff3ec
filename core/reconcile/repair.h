#pragma once

#include "core/reconcile/job.h"

namespace tidemark {

struct Repaired {
    Run run;
    /// The records that a delivery should now take to the target, in ascending order.
    std::vector<qint64> deliveries;
};

/// Mends the hub on the calling thread, which must hold the strategy's lock. It reads the source and writes to no
/// other system. A run that began is returned however it ended.
Result<Repaired> performRepair(const ReconcileJob& job, const RepairRequest& request, const ReconcileSetup& setup);

} // namespace tidemark
