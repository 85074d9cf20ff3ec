#include "core/service/delivery_service.h"

#include "core/delivery/decisions.h"
#include "core/delivery/dry_run.h"
#include "core/hub/output_store.h"
#include "core/hub/record_store.h"
#include "core/hub/route_store.h"
#include "core/hub/run_store.h"
#include "core/model/credential_mask.h"
#include "core/service/mapped_work.h"
#include "core/service/strategy_lock.h"

namespace tidemark {
namespace {

constexpr int mostCauses = 200;

/// Changes what a target is owed, which must not happen while a delivery has calls under way.
template <typename T>
Task<T> whileIdle(Workers& workers, const QString& strategy,
                  std::function<Result<T>(Database&, const DeliveryJob&)> work)
{
    return workers.run(Workers::Lane::Waiting, [&workers, strategy, work](Database& database) -> Result<T> {
        TM_TRY(const DeliveryJob job, database.read([&] { return DeliveryJob::of(database, strategy); }));
        if (!job.route.target)
            return invalid(Message::tr("\"%1\" has no target.").arg(strategy));
        TM_TRY(const FileLock lock, lockStrategy(workers.stateFolder(), job.route.strategy));
        TM_CHECK(catchUpMapping(database, strategy, workers.stopToken()));
        Result<T> done = database.write([&] {
            RunStore(database).markInterrupted(job.route.strategy.id);
            return work(database, job);
        });
        mapAfterChange(workers, database, strategy);
        return done;
    });
}

} // namespace

Task<Outbox> DeliveryService::outbox(const QString& strategy)
{
    return m_workers.run(Workers::Lane::Waiting, [=, this](Database& database) -> Result<Outbox> {
        settleAbandonedRuns(database, m_workers.stateFolder());
        TM_CHECK(catchUpMapping(database, strategy, m_workers.stopToken()));
        return database.read([&]() -> Result<Outbox> {
            TM_TRY(const DeliveryJob job, DeliveryJob::of(database, strategy));
            OutputStore outputs(database, job.route.strategy.id);
            Outbox outbox{{}, outputs.causes(mostCauses), job.formerAddress(database), maskedText(job.address())};
            if (outbox.formerAddress)
                outbox.formerAddress = maskedText(*outbox.formerAddress);
            for (const Named<Output::State>& state : outputStateNames) {
                if (const qint64 rows = outputs.count(state.value); rows > 0)
                    outbox.rows[state.value] = rows;
            }
            return outbox;
        });
    });
}

Task<DryRun> DeliveryService::dryRun(const QString& strategy, const RunRequest& request, int calls)
{
    return readMapped(m_workers, strategy, [=](Database& database) -> Result<DryRun> {
        TM_TRY(const DeliveryJob job, DeliveryJob::of(database, strategy));
        if (const std::optional<QString> former = job.formerAddress(database))
            return fail(targetMoved(strategy, *former, job.address()));
        return planDelivery(database, job, request, calls);
    });
}

Task<qint64> DeliveryService::decide(const QString& strategy, Decision decision, const RecordFilter& rows,
                                     const QString& targetId)
{
    return whileIdle<qint64>(m_workers, strategy, [=](Database& database, const DeliveryJob& job) -> Result<qint64> {
        const qint64 id = job.route.strategy.id;
        const qint64 applied =
            applyDecision(database, id, decision, RecordStore(database, id).ids(rows), targetId.trimmed());
        if (applied > 1 && !targetId.trimmed().isEmpty())
            return invalid(Message::tr("One target id cannot be that of %Ln row(s).", nullptr, applied));
        return applied;
    });
}

Task<> DeliveryService::confirmTarget(const QString& strategy, NewAddress meaning)
{
    return whileIdle<void>(m_workers, strategy, [=](Database& database, const DeliveryJob& job) -> Result<> {
        if (!job.formerAddress(database))
            return invalid(Message::tr("The target of \"%1\" has not moved.").arg(strategy));
        if (meaning == NewAddress::NewSystem)
            OutputStore(database, job.route.strategy.id).forgetDeliveries();
        RouteStore(database, job.route.strategy.id).setAddress(job.address());
        return {};
    });
}

} // namespace tidemark
