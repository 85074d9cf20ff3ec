#pragma once

#include "core/delivery/channel.h"

namespace tidemark {

/// Reads what an HTTP target's answer says about each row of a shipment. A row counts as accepted only on evidence.
Receipt receiptFor(const Target& target, const Dialect& dialect, DeliveryBatch batch, const Answer& answer);

} // namespace tidemark
