#pragma once

#include "core/hub/db/database.h"
#include "core/project/strategy.h"

namespace tidemark {

/// Names each field that strategies read from this one's records, and that the rows of a run lack or have in another
/// type than the rows before them.
std::vector<Message> findFieldDrift(Database& database, const Strategy& puller, qint64 batch);

} // namespace tidemark
