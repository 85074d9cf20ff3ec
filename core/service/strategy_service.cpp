#include "core/service/strategy_service.h"

#include "core/base/clock.h"
#include "core/hub/project_store.h"
#include "core/hub/record_store.h"
#include "core/hub/run_store.h"
#include "core/hub/watermark_store.h"
#include "core/service/strategy_lock.h"
#include "core/service/workers.h"

namespace tidemark {
namespace {

using Lane = Workers::Lane;

StrategyStatus statusOf(Database& database, const Strategy& strategy, const Connection& connection)
{
    WatermarkStore watermarks(database, strategy.id);
    StrategyStatus status{strategy, connection.timeZone, watermarks.current(),
                          RecordStore(database, strategy.id).tally()};
    if (const std::vector<Run> runs = RunStore(database).list({strategy.name}); !runs.empty())
        status.lastRun = runs.front();
    if (status.watermark) {
        status.coverage = timeline(watermarks.coverage(), {earliestTime, status.watermark->value});
        const Result<Job> job = Job::of(strategy, connection);
        status.scopeChanged = job && job->scopeDigest() != status.watermark->scope;
    }
    return status;
}

Result<Watermark> moveByHand(Database& database, const QString& stateFolder, const QString& name, const QString& reason,
                             const std::function<Result<Instant>(const Strategy&)>& findTime)
{
    if (reason.trimmed().isEmpty())
        return fail(Error::Kind::Config, Message::tr("Give a reason; it is kept in the watermark's history."));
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

Task<> StrategyService::save(const Strategy& strategy)
{
    return m_workers.run(Lane::Waiting, [strategy](Database& database) {
        return database.write([&]() -> Result<> {
            ProjectStore store(database);
            if (strategy.id == 0 && store.strategy(strategy.name))
                return fail(Error::Kind::Config, Message::tr("There is already a strategy \"%1\".").arg(strategy.name));
            TM_CHECK(store.merge({.strategies = {strategy}}));
            return {};
        });
    });
}

Task<> StrategyService::remove(const QString& name)
{
    return m_workers.run(Lane::Waiting, [this, name](Database& database) -> Result<> {
        ProjectStore store(database);
        TM_TRY(const Strategy strategy, database.read([&] { return store.strategy(name); }));
        TM_TRY(const FileLock lock, lockStrategy(m_workers.stateFolder(), strategy));
        return database.write([&] { store.removeStrategy(strategy.id); });
    });
}

Task<std::vector<StrategyStatus>> StrategyService::statuses()
{
    return m_workers.run(Lane::Reading, [this](Database& database) {
        settleAbandonedRuns(database, m_workers.stateFolder());
        return database.read([&] {
            const Project project = ProjectStore(database).load();
            std::vector<StrategyStatus> all;
            for (const Strategy& strategy : project.strategies)
                all.push_back(statusOf(database, strategy, *project.findConnection(strategy.connection)));
            return all;
        });
    });
}

Task<StrategyStatus> StrategyService::status(const QString& name)
{
    return m_workers.run(Lane::Reading, [this, name](Database& database) {
        settleAbandonedRuns(database, m_workers.stateFolder());
        return database.read([&]() -> Result<StrategyStatus> {
            ProjectStore store(database);
            TM_TRY(const Strategy strategy, store.strategy(name));
            TM_TRY(const Connection connection, store.connection(strategy.connection));
            return statusOf(database, strategy, connection);
        });
    });
}

Task<Watermark> StrategyService::setWatermark(const QString& name, Instant time, const QString& reason)
{
    return m_workers.run(Lane::Waiting, [=, this](Database& database) {
        return moveByHand(database, m_workers.stateFolder(), name, reason, [&](const Strategy&) -> Result<Instant> {
            if (time > systemClock().now() + 5min)
                return fail(Error::Kind::Config,
                            Message::tr("%1 is in the future, so no pull has read up to it.").arg(localText(time)));
            return time;
        });
    });
}

Task<Watermark> StrategyService::setWatermarkToRun(const QString& name, qint64 batch, const QString& reason)
{
    return m_workers.run(Lane::Waiting, [=, this](Database& database) {
        return moveByHand(
            database, m_workers.stateFolder(), name, reason, [&](const Strategy& strategy) -> Result<Instant> {
                TM_TRY(const Run run, RunStore(database).run(batch));
                if (run.strategyId != strategy.id || run.state != Run::State::Done || !run.window)
                    return fail(Error::Kind::Config,
                                Message::tr("Batch %1 is not a finished run of \"%2\".").arg(batch, name));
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
