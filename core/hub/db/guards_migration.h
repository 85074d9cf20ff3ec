#pragma once

#include "core/hub/db/database.h"

namespace tidemark {

/// For a hub from before schema 6, once it has the newest: takes its systems, secrets, requests and field names as
/// they stand for the right ones, so that the upgrade resends nothing and asks nothing.
void setUpGuards(Database& database);

} // namespace tidemark
