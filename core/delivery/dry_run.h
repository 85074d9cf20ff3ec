#pragma once

#include "core/delivery/deliverer.h"
#include "core/state/delivery/outbox.h"

namespace tidemark {

/// What a delivery would send now, with up to `calls` calls of each action. It only reads.
DryRun planDelivery(Database& database, const DeliveryJob& job, const RunRequest& request, int calls);

} // namespace tidemark
