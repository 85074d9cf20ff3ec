#pragma once

#include "core/hub/db/database.h"

#include <stop_token>

namespace tidemark {

/// Maps what is new, changed or stale, and takes it through the change brake, in short transactions of its own. Any
/// thread of any process may do it at any time, and it writes nothing where there is nothing to do. With a name it maps
/// that strategy and those that are tied to it by records or lookups, and without one all.
Result<> catchUpMapping(Database& database, const QString& strategy, std::stop_token stop);

} // namespace tidemark
