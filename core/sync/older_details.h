#pragma once

#include "core/connectors/paged_source.h"
#include "core/hub/records/record_set.h"
#include "core/project/strategy.h"
#include "core/sync/journal.h"

namespace tidemark {

/// Fetches the details of the records that were stored while details were off, but for those that the run has `seen`.
/// It commits as it goes, and a later run takes up the rest.
Result<> fetchOlderDetails(Database& database, const Job& job, PagedSource& api, Journal& journal, Clock& clock,
                           const RecordSet& seen);

} // namespace tidemark
