#include "core/runs/reconcile_launch.h"

#include "core/hub/project/project_store.h"
#include "core/runs/list_reader.h"
#include "core/workspace/secrets.h"
#include "core/workspace/workers.h"

#include <QFileInfo>

namespace tidemark {
namespace {

using Access = ReconcileJob::Access;

Result<Access> listAccess(const Launch& launch, const Strategy& reader, const Connection& connection)
{
    TM_CHECK(Job::of(reader, connection));
    TM_TRY(Job job, launch.revealed(reader, connection));
    TM_TRY(Secret secret, launch.secrets.of(launch.database, connection, launch.workers.stopToken()));
    return Access{connection, std::move(secret), std::move(job)};
}

Result<Access> targetAccess(const Launch& launch, const ReconcileJob& job)
{
    const Strategy& strategy = job.route.strategy;
    if (!job.route.target)
        return invalid(Message::tr("\"%1\" has no target.").arg(strategy.name));
    const Connection& connection = *job.project.findConnection(job.route.target->connection());
    if (!job.route.target->canBeReadBack()) {
        return invalid(
            Message::tr("The target of \"%1\" has no list API, so it cannot be read back.").arg(strategy.name),
            Message::tr("Configure its list API in target.list, or compare with a file exported from it."));
    }
    if (const std::optional<Strategy> reader = listReaderOf(job.route, job.project))
        return listAccess(launch, *reader, connection);
    TM_TRY(Secret secret, launch.secrets.of(launch.database, connection, launch.workers.stopToken()));
    return Access{connection, std::move(secret)};
}

} // namespace

Result<ReconcileJob> gatherSides(const Launch& launch, const QString& name, const Against& against)
{
    TM_TRY(ReconcileJob job, launch.database.read([&]() -> Result<ReconcileJob> {
        ProjectStore store(launch.database);
        const Project project = store.load();
        TM_TRY(Route route,
               store.strategy(name).and_then([&](const Strategy& strategy) { return Route::of(strategy, project); }));
        return ReconcileJob{project, route, ReconcileRules::of(route.strategy.reconcile), against};
    }));
    if (against.has(Side::Source)) {
        TM_CHECK(launch.checkUnmoved(job.route.strategy, Move::End::Source));
        TM_TRY(job.source,
               listAccess(launch, job.route.strategy, *job.project.findConnection(job.route.strategy.connection)));
    }
    if (against.has(Side::Target)) {
        TM_CHECK(launch.checkUnmoved(job.route.strategy, Move::End::Target));
        TM_TRY(job.target, targetAccess(launch, job));
    }
    if (against.has(Side::File)) {
        job.against.file = QFileInfo(against.file).absoluteFilePath();
        job.rules.isForSheet = true;
    }
    return job;
}

ReconcileSetup setupOf(const Launch& launch, std::stop_token stop)
{
    return {launch.database, launch.workers.clock(), launch.workers.stateFolder(),
            std::move(stop), launch.observer,        launch.workers.paceFolder()};
}

} // namespace tidemark
