#include "core/sync/version_mark.h"

#include "core/base/json_parser.h"
#include "core/hub/records/record_store.h"

namespace tidemark {

std::optional<qint64> latestEditFrom(Database& database, const Job& job, qint64 mark)
{
    // Rows are stored in the order of their versions, but a detail or a validation can store an older one again.
    constexpr int mostSearched = 100;
    std::optional<qint64> latest;
    for (const qint64 id : RecordStore(database, job.strategy.id).lastStored(mostSearched)) {
        const Json row = parseStoredJson(loadRecord(database, id)->current.payload);
        if (const std::optional<qint64> version = job.source.paging.version.in(row).toInteger(); version >= mark) {
            mark = *version;
            latest = id;
        }
    }
    return latest;
}

} // namespace tidemark
