#pragma once

#include "core/delivery/channel.h"

namespace tidemark {

/// The call that carries a shipment to an HTTP target. Fails where a template cannot be filled from its rows.
Result<Call> callFor(const HttpTarget& target, const QTimeZone& zone, const DeliveryBatch& batch);

} // namespace tidemark
