#pragma once

#include "core/hub/db/database.h"
#include "core/project/mapping/route.h"
#include "core/state/delivery/outbox.h"

namespace tidemark {

/// Applies a person's decision to those of the records that it fits, and gives their number. It runs inside a write
/// transaction, under the strategy's lock. `targetId` is for a row that has Arrived.
Result<qint64> applyDecision(Database& database, const Route& route, Decision decision,
                             const std::vector<qint64>& records, const QString& targetId);

} // namespace tidemark
