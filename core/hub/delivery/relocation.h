#pragma once

#include "core/hub/delivery/identity_store.h"

namespace tidemark {

/// Makes the hub follow a source or a target that has moved. For the same system it carries the ids over, and fails
/// where they cannot be. For a new one it forgets all that came from the old. It runs inside a write transaction.
Result<> relocate(Database& database, const Project& project, const Move& move, MoveAnswer answer, Timestamp now);

} // namespace tidemark
