#pragma once

#include "core/connectors/api/dialect.h"
#include "core/connectors/api/http_target.h"

namespace tidemark {

/// Dialect::classifyWriteReply() for an API that only the target's own rules describe.
Receipt readWriteReply(const HttpTarget& target, const Dialect& dialect, DeliveryBatch batch, const Answer& answer);

} // namespace tidemark
