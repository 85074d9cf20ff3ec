#include "core/sync/run_start.h"

#include "core/hub/delivery/identity_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/detail_store.h"
#include "core/hub/records/lacking_row_store.h"
#include "core/hub/records/record_store.h"
#include "core/hub/records/run_store.h"
#include "core/hub/records/watermark_store.h"

namespace tidemark {

Result<RunStart> RunStart::begin(Database& database, const Job& job, const RunRequest& request, Timestamp now)
{
    const Strategy& strategy = job.strategy;
    const Project project{.connections = {job.connection}, .strategies = {strategy}};
    TM_CHECK(IdentityStore(database, project, strategy).claim(Move::End::Source, Identity::of(job)));
    const qint64 dataset = datasetOf(database, strategy.id);
    if (!strategy.fetchDetails)
        DetailStore(database, dataset).forgetAsked();
    WatermarkStore watermarks(database, strategy.id);
    const std::optional<Watermark> watermark = watermarks.current();
    if (request.kind == RunKind::Pull && !watermark) {
        return invalid(Message::tr("\"%1\" has no watermark to pull from.").arg(strategy.name),
                       Message::tr("Run a full init first, or set the watermark manually."));
    }
    TM_TRY(Run run, RunStore(database).start(strategy.id, request.kind, now, request.trigger));
    return RunStart{std::move(run),
                    dataset,
                    watermark,
                    watermarks.coverage(),
                    RecordStore(database, strategy.id).tally().live > 0,
                    LackingRowStore(database, strategy.id).dismissed()};
}

} // namespace tidemark
