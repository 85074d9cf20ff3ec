#include "core/workspace/strategy_lock.h"

#include "core/hub/records/run_store.h"

#include <QThread>

namespace tidemark {
namespace {

Result<FileLock> tryLock(const QString& stateFolder, qint64 strategyId)
{
    return FileLock::tryAcquire(stateFolder + "/strategy-" + QString::number(strategyId));
}

bool isBusy(const Result<FileLock>& lock)
{
    return !lock && lock.error().kind == Error::Kind::Busy;
}

} // namespace

Result<FileLock> lockStrategy(const QString& stateFolder, const Strategy& strategy)
{
    Result<FileLock> lock = tryLock(stateFolder, strategy.id);
    // settleAbandonedRuns() holds the lock for a moment, and that is no run.
    for (int wait = 0; isBusy(lock) && wait < 5; ++wait) {
        QThread::msleep(20);
        lock = tryLock(stateFolder, strategy.id);
    }
    if (isBusy(lock)) {
        return fail(Error::Kind::Busy, Message::tr("\"%1\" is already running.").arg(strategy.name),
                    Message::tr("Wait for that run to end, or cancel it."));
    }
    return lock;
}

void settleAbandonedRuns(Database& database, const QString& stateFolder)
{
    // A failure here must not keep anybody from reading the hub, and the next look tries again.
    RunStore runs(database);
    const auto running = database.read([&] { return runs.runningStrategies(); });
    for (const qint64 strategyId : running.value_or(std::vector<qint64>())) {
        if (const Result<FileLock> lock = tryLock(stateFolder, strategyId))
            std::ignore = database.write([&] { runs.markInterrupted(strategyId); });
    }
}

} // namespace tidemark
