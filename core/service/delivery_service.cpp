#include "core/service/delivery_service.h"

#include "core/delivery/decisions.h"
#include "core/delivery/dry_run.h"
#include "core/delivery/single_row.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/delivery/revival_store.h"
#include "core/hub/delivery/trial_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/record_store.h"
#include "core/hub/records/run_store.h"
#include "core/maintenance/confirmation.h"
#include "core/mapping/change_brake.h"
#include "core/probe/target_proposals.h"
#include "core/runs/launch.h"
#include "core/service/probe_service.h"
#include "core/workspace/mapped_work.h"
#include "core/workspace/strategy_lock.h"

namespace tidemark {
namespace {

constexpr int mostCauses = 200;

/// The first row that is tested has no list yet through which a delivery could look for it in the target.
Result<> checkFirstTest(Database& database, ProbeService probes, const QString& strategy)
{
    TM_TRY(const std::optional<Strategy> reader, database.read([&]() -> Result<std::optional<Strategy>> {
        TM_TRY(const DeliveryJob job, DeliveryJob::of(database, strategy));
        const std::shared_ptr<const TargetRules>& target = job.route.target;
        if (!target || target->canBeReadBack() || target->isIdempotent(WriteAction::Create) ||
            OutputStore(database, job.route.strategy.id).hasDelivered())
            return std::nullopt;
        return readBackDraft(job.route.strategy, job.project);
    }));
    const Result<Preview> preview = reader ? probes.test(*reader).result() : Preview();
    return preview ? checkTargetIsEmpty(*preview) : Result<>();
}

/// Changes what a target is owed, which must not happen while a delivery has calls under way.
template <typename T>
Result<T> changeOutbox(Workers& workers, Database& database, const QString& strategy,
                       const std::function<Result<T>(Database&, const DeliveryJob&)>& work)
{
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
}

template <typename T>
Task<T> whileIdle(Workers& workers, const QString& strategy,
                  std::function<Result<T>(Database&, const DeliveryJob&)> work)
{
    return workers.run(Workers::Lane::Waiting, [&workers, strategy, work](Database& database) {
        return changeOutbox(workers, database, strategy, work);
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
            Outbox outbox{{}, outputs.causes(mostCauses), job.identities(database).move(Move::End::Target)};
            if (const TargetRules* target = job.route.target.get()) {
                outbox.address = target->identity(job.connection).address();
                outbox.plan = ChangeBrake(database, job.project, job.route).plan();
                outbox.stops = TrialStore(database, job.route.strategy.id, *target).stops();
                outbox.revived = RevivalStore(database, job.route.strategy.id).records();
            }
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
        TM_CHECK(job.checkSystems(database));
        return planDelivery(database, job, request, calls);
    });
}

Task<qint64> DeliveryService::decide(const QString& strategy, Decision decision, const RecordFilter& rows,
                                     const QString& targetId)
{
    return whileIdle<qint64>(m_workers, strategy, [=](Database& database, const DeliveryJob& job) -> Result<qint64> {
        return applyDecision(database, job.route, decision, RecordStore(database, job.route.strategy.id).ids(rows),
                             targetId.trimmed());
    });
}

Task<Confirmed> DeliveryService::confirmTarget(const QString& strategy, MoveAnswer answer)
{
    return m_workers.run(Workers::Lane::Waiting, [=, this](Database& database) -> Result<Confirmed> {
        TM_TRY(const Strategy found, database.read([&] { return ProjectStore(database).strategy(strategy); }));
        if (!found.delivers())
            return invalid(Message::tr("\"%1\" has no target.").arg(strategy));
        TM_TRY(Unconfirmed what, findUnconfirmedOn(database, found.target.connection()));
        std::erase_if(what.moves,
                      [&](const Move& move) { return move.end != Move::End::Target || move.strategy != found.name; });
        if (what.isEmpty())
            return invalid(Message::tr("The target of \"%1\" has not changed.").arg(strategy));
        return carryOutConfirmation(database, m_workers, what, answer);
    });
}

Task<qint64> DeliveryService::resume(const QString& strategy)
{
    return whileIdle<qint64>(m_workers, strategy, [](Database& database, const DeliveryJob& job) {
        TrialStore trials(database, job.route.strategy.id, *job.route.target);
        const qint64 stopped = std::ssize(trials.stops());
        trials.resume();
        return stopped;
    });
}

Task<> DeliveryService::approve(const QString& strategy, const PlanApproval& approval)
{
    return whileIdle<void>(m_workers, strategy, [approval](Database& database, const DeliveryJob& job) {
        return ChangeBrake(database, job.project, job.route).approve(approval);
    });
}

Task<qint64> DeliveryService::confirmEnabled(const QString& strategy)
{
    return whileIdle<qint64>(m_workers, strategy, [](Database& database, const DeliveryJob& job) {
        return RevivalStore(database, job.route.strategy.id).clear();
    });
}

Task<SingleSend> DeliveryService::sendNow(const QString& strategy, qint64 recordId, RunTrigger::Kind trigger)
{
    return m_workers.run(Workers::Lane::Waiting, [=, this](Database& database) -> Result<SingleSend> {
        if (trigger == RunTrigger::Kind::Test)
            TM_CHECK(checkFirstTest(database, {m_workers, m_secrets}, strategy));
        TM_CHECK(changeOutbox<void>(m_workers, database, strategy, [&](Database&, const DeliveryJob& job) {
            if (trigger == RunTrigger::Kind::Test)
                TrialStore(database, job.route.strategy.id, *job.route.target).resume();
            return job.checkMaySend(database).and_then([&] { return oweNow(database, job, recordId); });
        }));
        const RunObserver nobody;
        const RunRequest request{.kind = RunKind::Deliver, .records = std::vector{recordId}, .trigger = {trigger}};
        TM_TRY(const Run run, Launch{database, m_workers, m_secrets, nobody}.run(strategy, request));
        return database.read([&] { return outcomeOfSending(database, run, recordId); });
    });
}

} // namespace tidemark
