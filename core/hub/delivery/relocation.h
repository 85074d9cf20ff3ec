#pragma once

#include "core/hub/delivery/identity_store.h"

namespace tidemark {

/// Makes the hub follow a source or a target that has moved. For the same system it carries the ids over, and fails
/// where they cannot be. For a new one it forgets all that came from the old. It runs inside a write transaction.
Result<> relocate(Database& database, const Project& project, const Move& move, MoveAnswer answer, Timestamp now);

/// Forgets all that a strategy has pulled, and all that was made of it. Creates then wait for a comparison wherever
/// rows had been delivered. It runs inside a write transaction.
void forgetRecords(Database& database, const Project& project, const Strategy& puller);

} // namespace tidemark
