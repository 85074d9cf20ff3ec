#pragma once

#include "core/hub/database.h"
#include "core/model/status.h"

namespace tidemark {

/// Inside a transaction. It leaves out who schedules the workspace, which the hub does not know.
Survey readSurvey(Database& database, Instant now);

} // namespace tidemark
