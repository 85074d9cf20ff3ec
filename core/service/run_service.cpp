#include "core/service/run_service.h"

#include "core/hub/project/project_store.h"
#include "core/hub/records/evidence_store.h"
#include "core/hub/records/lacking_row_store.h"
#include "core/hub/records/run_store.h"
#include "core/runs/launch.h"
#include "core/workspace/strategy_lock.h"
#include "core/workspace/workers.h"

namespace tidemark {

namespace {

using Lane = Workers::Lane;

Result<RequestReport> unlessPruned(const std::optional<RequestReport>& request)
{
    if (!request)
        return invalid(Message::tr("The hub has no such request. It may have been pruned."));
    return *request;
}

} // namespace

Task<Run> RunService::start(const QString& strategy, const RunRequest& request, const RunObserver& observer)
{
    return m_workers.run(Lane::Waiting, [=, this](Database& database) {
        return Launch{database, m_workers, m_secrets, observer}.run(strategy, request);
    });
}

Task<bool> RunService::cancel(const QString& strategy)
{
    return m_workers.run(Lane::Waiting, [=, this](Database& database) {
        settleAbandonedRuns(database, m_workers.stateFolder());
        return database.write([&]() -> Result<bool> {
            TM_TRY(const Strategy found, ProjectStore(database).strategy(strategy));
            return RunStore(database).requestCancel(found.id);
        });
    });
}

Task<std::vector<Run>> RunService::list(const RunFilter& filter)
{
    return m_workers.run(Lane::Reading, [=, this](Database& database) {
        settleAbandonedRuns(database, m_workers.stateFolder());
        return database.read([&]() -> Result<std::vector<Run>> {
            if (!filter.strategy.isEmpty())
                TM_CHECK(ProjectStore(database).strategy(filter.strategy));
            return RunStore(database).list(filter);
        });
    });
}

Task<RunReport> RunService::report(qint64 batch, const RequestFilter& filter)
{
    return m_workers.run(Lane::Reading, [=, this](Database& database) {
        settleAbandonedRuns(database, m_workers.stateFolder());
        return database.read([&]() -> Result<RunReport> {
            TM_TRY(Run run, RunStore(database).run(batch));
            return RunReport{std::move(run), EvidenceStore(database).load(batch, filter)};
        });
    });
}

Task<RequestReport> RunService::request(qint64 id)
{
    return m_workers.read([id](Database& database) { return unlessPruned(EvidenceStore(database).request(id)); });
}

Task<RequestReport> RunService::requestOfCall(qint64 batch, const QString& callKey)
{
    return m_workers.read(
        [=](Database& database) { return unlessPruned(EvidenceStore(database).requestOfCall(batch, callKey)); });
}

Task<std::vector<SetAsideRow>> RunService::lackingRows(const QString& strategy)
{
    return m_workers.read([=](Database& database) -> Result<std::vector<SetAsideRow>> {
        TM_TRY(const Strategy found, ProjectStore(database).strategy(strategy));
        return LackingRowStore(database, found.id).open();
    });
}

Task<qint64> RunService::dismissLackingRows(const QString& strategy)
{
    return m_workers.write([=](Database& database) -> Result<qint64> {
        TM_TRY(const Strategy found, ProjectStore(database).strategy(strategy));
        return LackingRowStore(database, found.id).dismissAll();
    });
}

} // namespace tidemark
