#pragma once

#include "core/hub/db/database.h"
#include "core/project/strategy.h"

namespace tidemark {

/// The job with the live records of its source's parent, if it has one: at most `limit` of them, where that is given.
/// Records that would make the same call count once. Fails where the parent has not been read whole.
Result<Job> withParents(Database& database, Job job, int limit = -1);

} // namespace tidemark
