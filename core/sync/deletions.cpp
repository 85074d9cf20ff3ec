#include "core/sync/deletions.h"

#include "core/hub/project/project_store.h"
#include "core/hub/records/record_store.h"
#include "core/hub/records/record_writer.h"

namespace tidemark {

bool isOutOfReach(const Source& source, const Record& record, Instant now, bool bringsUndated)
{
    return source.reach.isLimited() &&
           (record.modified ? !source.reach.covers(*record.modified, now) : record.undated && !bringsUndated);
}

Result<std::vector<qint64>> findMissing(Database& database, const Job& job, const RecordSet& seen, Instant now)
{
    return database.read([&] {
        RecordStore records(database, job.strategy.id);
        std::vector<qint64> ids = records.ids({RecordFilter::State::Live});
        const std::vector<qint64> undated =
            job.source.reach.isLimited() ? records.ids({RecordFilter::State::Undated}) : std::vector<qint64>();
        const bool bringsUndated =
            undated.size() >= ids.size() || std::ranges::any_of(undated, [&](qint64 id) { return seen.contains(id); });
        std::erase_if(ids, [&](qint64 id) {
            return seen.contains(id) || (job.source.reach.isLimited() &&
                                         isOutOfReach(job.source, *loadRecord(database, id), now, bringsUndated));
        });
        return ids;
    });
}

bool brakeHolds(qint64 missing, qint64 live, int brakePercent)
{
    // In a table of twelve currencies, two deletions are no mass, unless they are most of it.
    constexpr qint64 few = 3;
    return missing * 100 > live * brakePercent && (missing > few || missing * 2 > live || brakePercent == 0);
}

void applyDeletions(Database& database, const Job& job, const Missing& missing, std::optional<qint64> confirmed,
                    Run& run)
{
    const Strategy& strategy = job.strategy;
    // With no time of its own, a row may be older than the start.
    const bool mayBeOlder = job.source.reach.isLimited() && std::ranges::any_of(missing.ids, [&](qint64 id) {
                                return !loadRecord(database, id)->modified;
                            });
    const qint64 count = std::ssize(missing.ids);
    const qint64 live = RecordStore(database, strategy.id).tally().live;
    const bool held = confirmed != count &&
                      (missing.mayBeUnread || mayBeOlder || brakeHolds(count, live, strategy.deletionBrakePercent));

    RecordWriter writer(database, datasetOf(database, strategy.id), run.batch, run.updated);
    for (const qint64 id : missing.ids)
        held ? writer.markMissing(id) : writer.markDeleted(id);
    writer.finish();

    (held ? run.counts.held : run.counts.deleted) = count;
}

} // namespace tidemark
