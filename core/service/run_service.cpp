#include "core/service/run_service.h"

#include "core/delivery/deliverer.h"
#include "core/http/network_transport.h"
#include "core/hub/project_store.h"
#include "core/hub/run_store.h"
#include "core/service/mapped_work.h"
#include "core/service/secrets.h"
#include "core/service/strategy_lock.h"

#include <QTimer>

namespace tidemark {
namespace {

using Lane = Workers::Lane;

/// Turns a request to cancel, which any process may write into the run's row, into a stop. Its timer fires only while
/// the run waits, and so never inside one of the run's transactions.
class CancelWatch {
public:
    CancelWatch(Database& database, qint64 strategyId, std::stop_token shutdown)
        : m_onShutdown(std::move(shutdown), [this] { m_stop.request_stop(); })
    {
        m_timer.callOnTimeout([&database, strategyId, this] {
            if (database.read([&] { return RunStore(database).isCancelRequested(strategyId); }).value_or(false))
                m_stop.request_stop();
        });
        m_timer.start(100ms);
    }

    std::stop_token token() const { return m_stop.get_token(); }

private:
    std::stop_source m_stop;
    std::stop_callback<std::function<void()>> m_onShutdown;
    QTimer m_timer;
};

/// What both kinds of run start from.
struct Launch {
    Database& database;
    Workers& workers;
    const Secrets& secrets;
    const RunService::Observer& observer;

    Result<Run> underLock(const Strategy& strategy, const Connection& connection, const Secret& secret,
                          const std::function<Result<Run>(const RunSetup&)>& perform) const
    {
        TM_TRY(const std::unique_ptr<Transport> network, openNetwork(connection));
        TM_TRY(const FileLock lock, lockStrategy(workers.stateFolder(), strategy));
        const CancelWatch cancel(database, strategy.id, workers.stopToken());
        return perform({database, {*network, systemClock(), secret, workers.stateFolder(), cancel.token()}, observer});
    }

    Result<Run> read(const QString& strategy, const RunRequest& request) const
    {
        TM_TRY(const Job stored, database.read([&] { return ProjectStore(database).job(strategy); }));
        TM_TRY(const Strategy revealed,
               secrets.revealVariables(stored.strategy, stored.connection.type(), workers.stopToken()));
        TM_TRY(const Job job, Job::of(revealed, stored.connection));
        TM_TRY(const Secret secret, secrets.of(job.connection, workers.stopToken()));
        TM_TRY(Run run, underLock(job.strategy, job.connection, secret,
                                  [&](const RunSetup& setup) { return performRun(job, request, setup); }));
        mapAfterChange(workers, database, strategy);
        return run;
    }

    Result<Run> deliver(const QString& strategy, const RunRequest& request) const
    {
        TM_TRY(DeliveryJob job, database.read([&] { return DeliveryJob::of(database, strategy); }));
        std::optional<Target>& target = job.route.target;
        if (auto* http = target ? std::get_if<HttpTarget>(&target->kind) : nullptr) {
            TM_TRY(http->variables, secrets.reveal(http->variables, workers.stopToken()));
        }
        TM_TRY(const Secret secret, target ? secrets.of(job.connection, workers.stopToken()) : Secret());
        return underLock(job.route.strategy, job.connection, secret,
                         [&](const RunSetup& setup) { return performDelivery(job, request, setup); });
    }
};

} // namespace

Task<Run> RunService::start(const QString& strategy, const RunRequest& request, const Observer& observer)
{
    return m_workers.run(Lane::Waiting, [=, this](Database& database) {
        const Launch launch{database, m_workers, m_secrets, observer};
        return request.kind == RunKind::Deliver ? launch.deliver(strategy, request) : launch.read(strategy, request);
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

Task<RunReport> RunService::report(qint64 batch)
{
    return m_workers.run(Lane::Reading, [=, this](Database& database) {
        settleAbandonedRuns(database, m_workers.stateFolder());
        return database.read([&]() -> Result<RunReport> {
            TM_TRY(Run run, RunStore(database).run(batch));
            return RunReport{std::move(run), EvidenceStore(database).load(batch)};
        });
    });
}

Task<std::vector<Throughput>> RunService::throughput(const Window& range, Seconds step)
{
    return m_workers.read([=](Database& database) { return RunStore(database).throughput(range, step); });
}

} // namespace tidemark
