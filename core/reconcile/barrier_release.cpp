#include "core/reconcile/barrier_release.h"

#include "core/hub/delivery/route_store.h"
#include "core/hub/reconcile/comparison_store.h"

namespace tidemark {

void releaseBarrierBy(Database& database, qint64 comparisonBatch, qint64 linked)
{
    const Result<Comparison> comparison = ComparisonStore(database).load(comparisonBatch);
    if (!comparison || !(comparison->against.has(Side::Target) || (comparison->against.has(Side::File) && linked > 0)))
        return;
    RouteStore route(database, comparison->run.strategyId);
    if (!route.unsure())
        return;
    // A row that only the target has may be one that the next pull brings.
    const bool knowsEveryRow = route.hasAllRecords(comparisonBatch) ||
                               (comparison->count(Match::OnlyInOther) == 0 && route.isSinceUnsure(comparisonBatch));
    if (knowsEveryRow && comparison->unlinked <= linked)
        route.setUnsure({});
}

} // namespace tidemark
