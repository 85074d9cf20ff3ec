#pragma once

#include "core/connectors/api/call.h"
#include "core/connectors/api/http_requests.h"
#include "core/connectors/sender.h"

namespace tidemark {

/// The call that carries a batch to an HTTP target. Fails where a template cannot be filled from its rows.
Result<Call> callFor(const HttpRequests& target, const QTimeZone& zone, const DeliveryBatch& batch);

} // namespace tidemark
