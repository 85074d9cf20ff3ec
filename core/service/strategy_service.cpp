#include "core/service/strategy_service.h"

#include "core/base/clock.h"
#include "core/hub/comparison_store.h"
#include "core/hub/output_store.h"
#include "core/hub/project_store.h"
#include "core/hub/record_store.h"
#include "core/hub/run_store.h"
#include "core/hub/watermark_store.h"
#include "core/model/mistakes.h"
#include "core/model/route.h"
#include "core/service/mapped_work.h"
#include "core/service/secrets.h"
#include "core/service/strategy_lock.h"

namespace tidemark {
namespace {

using Lane = Workers::Lane;

std::optional<Run> lastRunOf(Database& database, const Strategy& strategy, const std::vector<RunKind>& kinds)
{
    const std::vector<Run> runs = RunStore(database).list({.strategy = strategy.name, .kinds = kinds});
    return runs.empty() ? std::nullopt : std::optional(runs.front());
}

StrategyStatus statusOf(Database& database, const Strategy& strategy, const Project& project)
{
    const Connection& connection = *project.findConnection(strategy.connection);
    WatermarkStore watermarks(database, project.pullerOf(strategy).id);
    StrategyStatus status{strategy, connection.timeZone, watermarks.current(),
                          RecordStore(database, strategy.id).tally()};
    status.outbox = OutputStore(database, strategy.id).counts();
    if (const Result<Route> route = Route::of(strategy, project); !route)
        status.routeProblem = route.error().what;
    if (strategy.delivers())
        status.lastDelivery = lastRunOf(database, strategy, {RunKind::Deliver});
    status.lastComparison = ComparisonStore(database).lastRun(strategy.id);
    status.lastRun = lastRunOf(database, strategy, {});
    if (status.lastRun && status.lastRun->state != Run::State::Running) {
        status.lastRun =
            !strategy.pulls()
                ? status.lastDelivery
                : lastRunOf(database, strategy, {RunKind::Init, RunKind::Pull, RunKind::Compensate, RunKind::Validate});
    }
    if (!strategy.pulls()) {
        status.records.missing = 0; // That is for the one that pulls them to settle.
    } else if (status.watermark) {
        status.coverage = timeline(watermarks.coverage(), {earliestTime, status.watermark->value});
        const Result<Job> job = Job::of(strategy, connection);
        status.scopeChanged = job && job->scopeDigest() != status.watermark->scope;
        if (status.scopeChanged) // What was proven was proven of other rows.
            status.coverage = {{{earliestTime, status.watermark->value}, Stretch::Proof::Unproven}};
    }
    return status;
}

/// Before the first run, since that is when a mistake costs least.
void noteMistakes(std::vector<StrategyStatus>& statuses, const Project& project)
{
    for (StrategyStatus& status : statuses) {
        if (status.lastRun || !status.strategy.pulls())
            continue;
        const Connection& connection = *project.findConnection(status.strategy.connection);
        for (const Mistake& mistake :
             findMistakes(status.strategy, connection, Workload::of(status.strategy, connection, statuses)))
            status.mistakes.push_back(mistake.message());
    }
}

Result<Survey> takeSurvey(Database& database, const QString& stateFolder)
{
    settleAbandonedRuns(database, stateFolder);
    return database.read([&] {
        const Project project = ProjectStore(database).load();
        std::vector<StrategyStatus> all;
        for (const Strategy& strategy : project.strategies)
            all.push_back(statusOf(database, strategy, project));
        noteMistakes(all, project);
        return Survey{project, all};
    });
}

Result<> store(Database& database, const Strategy& strategy, const SharedVariables& shared)
{
    ProjectStore store(database);
    if (strategy.id == 0 && store.strategy(strategy.name))
        return invalid(Message::tr("There is already a strategy \"%1\".").arg(strategy.name));
    Project incoming{.strategies = {strategy}};
    if (shared.workspace) {
        store.setVariables({});
        incoming.variables = *shared.workspace;
    }
    if (shared.connection) {
        TM_TRY(Connection connection, store.connection(strategy.connection));
        connection.variables = *shared.connection;
        incoming.connections = {connection};
    }
    TM_CHECK(store.merge(incoming));
    return {};
}

Result<Watermark> moveByHand(Database& database, const QString& stateFolder, const QString& name, const QString& reason,
                             const std::function<Result<Instant>(const Strategy&)>& findTime)
{
    if (reason.trimmed().isEmpty())
        return invalid(Message::tr("Give a reason; it is kept in the watermark's history."));
    TM_TRY(const Job job, database.read([&] { return ProjectStore(database).job(name); }));
    TM_TRY(const FileLock lock, lockStrategy(stateFolder, job.strategy));
    return database.write([&]() -> Result<Watermark> {
        TM_TRY(const Instant time, findTime(job.strategy));
        const Watermark watermark{
            std::max(time, earliestTime), systemClock().now(), {}, reason.trimmed(), {}, job.scopeDigest()};
        WatermarkStore(database, job.strategy.id).move(watermark);
        return watermark;
    });
}

} // namespace

Task<> StrategyService::save(const Strategy& strategy, const SharedVariables& shared)
{
    return m_workers.run(Lane::Waiting, [=, this](Database& database) -> Result<> {
        for (const Variables& list :
             {strategy.variables, shared.workspace.value_or(Variables()), shared.connection.value_or(Variables())}) {
            for (const Variable& variable : list) {
                if (!variable.secret.isEmpty())
                    TM_CHECK(m_secrets.storeVariable(variable.secretName, variable.secret, m_workers.stopToken()));
            }
        }
        TM_CHECK(database.write([&] { return store(database, strategy, shared); }));
        mapAfterChange(m_workers, database);
        return {};
    });
}

Task<std::vector<StrategyVersion>> StrategyService::versions(qint64 strategyId)
{
    return m_workers.read([strategyId](Database& database) { return ProjectStore(database).versions(strategyId); });
}

Task<> StrategyService::setSecretVariable(const QString& secretName, const Secret& secret)
{
    return m_workers.run(Lane::Waiting, [=, this](Database& database) -> Result<> {
        TM_TRY(const Project project, database.read([&] { return ProjectStore(database).load(); }));
        if (!project.secretNames().contains(secretName)) {
            return invalid(Message::tr("No variable has the secret \"%1\".").arg(secretName),
                           Message::tr("This workspace has: %1").arg(project.secretNames().join(", ")));
        }
        return m_secrets.storeVariable(secretName, secret, m_workers.stopToken());
    });
}

Task<> StrategyService::remove(const QString& name)
{
    return m_workers.run(Lane::Waiting, [this, name](Database& database) -> Result<> {
        ProjectStore store(database);
        TM_TRY(const Strategy strategy, database.read([&] { return store.strategy(name); }));
        TM_TRY(const FileLock lock, lockStrategy(m_workers.stateFolder(), strategy));
        return database.write([&] { return store.removeStrategy(strategy); });
    });
}

Task<Survey> StrategyService::survey()
{
    return m_workers.run(Lane::Reading,
                         [this](Database& database) { return takeSurvey(database, m_workers.stateFolder()); });
}

Task<std::vector<StrategyStatus>> StrategyService::statuses()
{
    return m_workers.run(Lane::Reading, [this](Database& database) {
        return takeSurvey(database, m_workers.stateFolder()).map([](const Survey& survey) { return survey.statuses; });
    });
}

Task<StrategyStatus> StrategyService::status(const QString& name)
{
    return m_workers.run(Lane::Reading, [this, name](Database& database) -> Result<StrategyStatus> {
        TM_TRY(const Survey survey, takeSurvey(database, m_workers.stateFolder()));
        if (const StrategyStatus* status = survey.find(name))
            return *status;
        return fail(noSuchStrategy(name, survey.project.strategyNames()));
    });
}

Task<Watermark> StrategyService::setWatermark(const QString& name, Instant time, const QString& reason)
{
    return m_workers.run(Lane::Waiting, [=, this](Database& database) {
        return moveByHand(database, m_workers.stateFolder(), name, reason,
                          [&](const Strategy&) { return unlessInFuture(time); });
    });
}

Task<Watermark> StrategyService::setWatermarkToRun(const QString& name, qint64 batch, const QString& reason)
{
    return m_workers.run(Lane::Waiting, [=, this](Database& database) {
        return moveByHand(
            database, m_workers.stateFolder(), name, reason, [&](const Strategy& strategy) -> Result<Instant> {
                TM_TRY(const Run run, RunStore(database).run(batch));
                if (run.strategyId != strategy.id || run.state != Run::State::Done || !run.window)
                    return invalid(Message::tr("Batch %1 is not a finished run of \"%2\".").arg(batch, name));
                return run.window->to;
            });
    });
}

Task<std::vector<Watermark>> StrategyService::watermarkHistory(const QString& name, int limit)
{
    return m_workers.read([=](Database& database) -> Result<std::vector<Watermark>> {
        TM_TRY(const Strategy strategy, ProjectStore(database).strategy(name));
        return WatermarkStore(database, strategy.id).history(limit);
    });
}

} // namespace tidemark
