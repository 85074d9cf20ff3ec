#pragma once

#include "core/hub/db/database.h"
#include "core/state/status.h"

namespace tidemark {

/// Inside a transaction. It leaves out who schedules the workspace, which the hub does not know.
WorkspaceStatus readWorkspaceStatus(Database& database, Instant now);

} // namespace tidemark
