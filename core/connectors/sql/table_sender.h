#pragma once

#include "core/connectors/sql/table_target.h"

namespace tidemark {

/// It connects when the first batch needs it.
std::unique_ptr<Sender> openTableSender(const TableTarget& target, const Connection& connection,
                                        const CallEnvironment& environment, CallListener& listener);

} // namespace tidemark
