#pragma once

#include "core/connectors/kingdee/ledger_target.h"

namespace tidemark::kingdee {

/// As Sender::findLateArrivals().
Result<DeliveryBatch> findLateArrivals(const LedgerTarget& target, const std::shared_ptr<Client>& client,
                                       const Output& output, const DeliveryBatch& unanswered);

} // namespace tidemark::kingdee
