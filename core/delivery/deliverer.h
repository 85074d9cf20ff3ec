#pragma once

#include "core/delivery/delivery_job.h"
#include "core/sync/runner.h"

namespace tidemark {

class Journal;

/// Work that a run does before it sends, and that ends the run by failing.
using Prelude = std::function<Result<>(Journal&)>;

/// Sends what the target is owed, on the calling thread, which must hold the strategy's lock. A run that began is
/// returned however it ended; an error means that it could not begin.
Result<Run> performDelivery(const DeliveryJob& job, const RunRequest& request, const RunSetup& setup,
                            const Prelude& prelude = {});

} // namespace tidemark
