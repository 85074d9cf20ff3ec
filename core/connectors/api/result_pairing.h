#pragma once

#include "core/connectors/api/http_requests.h"
#include "core/connectors/sender.h"

namespace tidemark {

/// The result for each row of a batch, or null where it has none. Without a `result_key` they pair by a field that they
/// echo, and else by their order. Fails where their values show that order to be wrong.
Result<std::vector<const Json*>> pairResults(const BatchReply& batch, const DeliveryBatch& rows,
                                             const std::vector<Json>& results);

} // namespace tidemark
