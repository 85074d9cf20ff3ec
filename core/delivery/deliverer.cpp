#include "core/delivery/deliverer.h"

#include "core/connectors/target.h"
#include "core/delivery/dispatcher.h"
#include "core/delivery/late_call_watch.h"
#include "core/hub/records/run_store.h"
#include "core/hub/records/watermark_store.h"
#include "core/mapping/catch_up.h"
#include "core/mapping/change_brake.h"
#include "core/mapping/grouper.h"
#include "core/mapping/shared_code_finder.h"
#include "core/state/status.h"

namespace tidemark {
namespace {

using Action = WriteAction;
using State = Output::State;

constexpr int roundsOfRepeats = 3;
// Rows go twice in a run where one frees another's key. Where they feed on their own ids, they would go for ever.
constexpr int mostRoundsOfKnownRows = 3;

/// Decides what goes in which order.
class Deliverer {
public:
    Deliverer(const DeliveryJob& job, const RunRequest& request, const RunSetup& setup, Journal& journal)
        : m_job(job), m_database(setup.database), m_environment(setup.environment), m_journal(journal),
          m_target(*job.route.target), m_outputs(m_database, job.route.strategy.id),
          m_progress(m_database, job.route.strategy.id), m_trials(m_database, job.route.strategy.id, m_target),
          m_builder(m_database, job, request.records),
          m_sender(Target::of(job.route).openSender(job.connection, job.variables, m_environment, journal)),
          m_dispatcher(m_database, job.route, *m_sender, journal, m_environment), m_isConfirmed(request.approval)
    {
    }

    /// Rows that have given trouble go last, so that they can never keep a new one waiting.
    Result<> deliver(bool newOnly)
    {
        TM_TRY(const std::vector<qint64> refusedBefore, recordsIn(State::Refused));
        // Each try on a target that is still down would leave more rows for a person.
        TM_TRY(const bool isRisky, m_database.read([this] { return wasPausedInDoubt(); }));
        if (isRisky)
            TM_CHECK(m_sender->probe());
        LateCallWatch watch(m_database, m_job.route, *m_sender, m_journal, m_environment.clock.now());
        TM_CHECK(watch.follow([this](qint64 id) { return m_builder.keepsTo(id); }));
        // Until then, nobody knows which keys a table's rows have.
        if (m_target.key()) {
            TM_TRY(const std::vector<qint64> unanswered, recordsIn(State::Unanswered));
            TM_CHECK(repeat(unanswered));
        }
        TM_CHECK(sendWaiting());
        m_dispatcher.expectTrouble();
        if (!newOnly && !refusedBefore.empty()) {
            TM_CHECK(m_journal.commit([&] { retry(refusedBefore); }));
            TM_CHECK(sendWaiting());
        }
        for (int round = 0; round < roundsOfRepeats; ++round) {
            TM_TRY(const std::vector<qint64> unanswered, m_database.read([this] { return toRepeat(); }));
            if (unanswered.empty())
                break;
            TM_CHECK(m_environment.clock.sleep(round * 1s, m_environment.stop));
            TM_CHECK(repeat(unanswered));
            if (round == roundsOfRepeats - 1)
                TM_CHECK(m_journal.commit([this] { moveOn(); }));
            TM_CHECK(sendWaiting());
        }
        return m_database.read([this] { return failIfStopped(); });
    }

private:
    bool wasPausedInDoubt()
    {
        const std::vector<Run> before = RunStore(m_database)
                                            .list({.strategy = m_job.route.strategy.name,
                                                   .upToBatch = m_journal.run().batch - 1,
                                                   .kinds = {RunKind::Deliver}});
        return !before.empty() && before.front().state == Run::State::Paused && m_outputs.count(State::InDoubt) > 0;
    }

    Result<std::vector<qint64>> recordsIn(State state)
    {
        return m_database.read([&] { return m_builder.recordsIn(state); });
    }

    /// Until nothing more can go, since an accepted row may release others that look up its id.
    Result<> sendWaiting()
    {
        Run& run = m_journal.run();
        for (int roundsOfKnownRows = 0; roundsOfKnownRows < mostRoundsOfKnownRows;) {
            TM_CHECK(catchUpMapping(m_database, m_job.route.strategy.name, m_environment.stop));
            TM_TRY(const qint64 waiting, m_database.read([this] { return m_builder.countIn(State::Waiting); }));
            if (waiting == 0)
                break;
            const qint64 before = run.progress;
            run.counted = before + waiting;
            // In this order, so that a code is free before a new row takes it.
            for (const Action action : {Action::Disable, Action::Update, Action::Create})
                TM_CHECK(sendAll(action));
            if (m_wasEdited)
                return fail(Error::Kind::Busy, Message::tr("The strategy was edited during this delivery."),
                            Message::tr("Deliver again to send the remaining rows with the new definition."));
            roundsOfKnownRows = run.progress > before ? 0 : roundsOfKnownRows + 1;
        }
        return {};
    }

    Result<> sendAll(Action action)
    {
        TM_TRY(Barrier barrier, m_database.read([this] { return m_progress.barrier(); }));
        if (m_isConfirmed && !comesOfFirstLook(barrier.unsure)) // That has come since the approval.
            barrier.unsure.reset();
        if (barrier.holds(action))
            return {};
        qint64 cursor = 0;
        const auto supply = [&]() -> std::optional<DeliveryBatch> {
            m_wasEdited |= !m_progress.isMappedWith(m_job.fingerprint);
            if (m_wasEdited || m_trials.stopOf(action) || awaitsWeighing())
                return std::nullopt;
            return m_builder.next(action, cursor, rowsInCall(action, cursor == 0));
        };
        return m_dispatcher.send(supply, overlapIf(action == Action::Create));
    }

    /// Another run may be mapping rows, and a shared code is found only once they all have been.
    bool awaitsWeighing()
    {
        return m_mayShareCodes && !m_progress.isWeighedAt(m_job.route.strategy.changeBrakePercent);
    }

    int rowsInCall(Action action, bool isFirst)
    {
        if (m_target.mayLeaveStrays(action) && !m_trials.hasPassed(action))
            return 1;
        // Nothing else goes until the first call has shown that the target answers.
        constexpr int mostInFirstCreate = 1000;
        const int usual = m_target.rowsInCall(action);
        return isFirst && action == Action::Create ? std::min(usual, mostInFirstCreate) : usual;
    }

    /// The unanswered records, but for those whose request is stopped. Nor does a create go that a restored hub takes
    /// for unanswered: it may have been made again since the backup, under another key.
    std::vector<qint64> toRepeat()
    {
        const bool holdsCreates = m_progress.unsure() && !m_target.isIdempotent(Action::Create);
        std::vector<qint64> records = m_builder.recordsIn(State::Unanswered);
        std::erase_if(records, [&](qint64 id) {
            const Action action = AttemptStore(m_database, m_job.route.strategy.id).ofRecord(id).front().action;
            return m_trials.stopOf(action) || (holdsCreates && action == Action::Create);
        });
        return records;
    }

    Result<> failIfStopped()
    {
        if (const std::vector<Error> stops = m_trials.stops(); !stops.empty())
            return fail(stops.front());
        const std::optional<Error> obstacle = m_target.obstacleTo(Action::Update);
        return obstacle && m_outputs.countWaiting(Action::Update) > 0 ? fail(*obstacle) : Result<>();
    }

    Result<> repeat(std::vector<qint64> records)
    {
        QSet<qint64> repeated;
        const auto supply = [&]() -> std::optional<DeliveryBatch> {
            std::erase_if(records, [&](qint64 id) { return repeated.contains(id); });
            if (records.empty())
                return std::nullopt;
            DeliveryBatch call = m_builder.repeat(records.front());
            repeated = {records.front()};
            for (const DeliveryAttempt& row : call)
                repeated.insert(row.recordId);
            return call;
        };
        return m_dispatcher.send(supply, overlapIf(false));
    }

    /// In a table, a row may want the key that another gives up, and must know whether it has.
    Dispatcher::Overlap overlapIf(bool areNewRows) const
    {
        return areNewRows || !m_target.key() ? Dispatcher::Overlap::Allowed : Dispatcher::Overlap::Forbidden;
    }

    void retry(const std::vector<qint64>& records)
    {
        for (const qint64 id : records) {
            if (Output output = *m_outputs.find(id); output.setback == Output::Setback::Refused) {
                output.setback = Output::Setback::None;
                m_outputs.saveDelivery(output);
            }
        }
    }

    void moveOn()
    {
        for (const qint64 id : m_builder.recordsIn(State::Unanswered))
            m_builder.moveOnIfChanged(id);
    }

    const DeliveryJob& m_job;
    Database& m_database;
    const CallEnvironment& m_environment;
    Journal& m_journal;
    const TargetRules& m_target;
    OutputStore m_outputs;
    RouteStore m_progress;
    TrialStore m_trials;
    BatchBuilder m_builder;
    std::unique_ptr<Sender> m_sender;
    Dispatcher m_dispatcher;
    bool m_isConfirmed;
    bool m_mayShareCodes = SharedCodeFinder(m_database, m_job.route).isNeeded();
    bool m_wasEdited = false;
};

Message overtakenRowsWarning(const Route& route, qint64 rows)
{
    if (route.target && route.target->ledger()) {
        return Message::tr("A request that got no response could still change %Ln record(s) in Kingdee, so deliveries "
                           "check them for an hour.",
                           nullptr, rows);
    }
    return Message::tr("A request that got no response could still overwrite %Ln row(s) with older data, so the next "
                       "delivery sends them again.",
                       nullptr, rows);
}

void end(Database& database, const DeliveryJob& job, Journal& journal, const Result<>& outcome)
{
    using Kind = Error::Kind;
    Run& run = journal.run();
    run.state = Run::State::Done;
    if (!outcome)
        journal.stopFor(outcome.error());
    if (const Kind kind = run.error.value_or(Error()).kind;
        kind == Kind::Transient || kind == Kind::RateLimited || kind == Kind::OutcomeUnknown) {
        run.state = Run::State::Paused;
        Message& advice = run.error->advice;
        advice = kind == Kind::RateLimited && !advice.isEmpty()
                     ? Message::tr("The rows are still pending. %1").arg(advice)
                     : Message::tr("The rows are still pending. Deliver again when the target is available.");
    } else if (kind == Kind::Busy) {
        run.state = Run::State::Paused;
    }
    const Result<> stored = journal.commit([&] {
        OutputStore outputs(database, run.strategyId);
        const Barrier barrier = job.route.target ? RouteStore(database, run.strategyId).barrier() : Barrier();
        const DeliveryCounts left = outputs.counts(barrier);
        // Until a run has had its chance to repeat them, unanswered rows have not failed.
        const qint64 toRepeat = outcome ? 0 : outputs.count(State::Unanswered);
        run.delivery = {run.delivery.sent, left.failed - toRepeat, left.held, left.waiting + toRepeat, left.braked};
        for (const Message& reason : barrier.reasons())
            journal.warn(reason);
        if (const Strategy& strategy = job.route.strategy; !strategy.groupBy.isEmpty()) {
            if (const Message delay = Grouper(database, job.project, strategy).delay(); !delay.isEmpty())
                journal.warn(delay);
        }
        if (job.route.target && !WatermarkStore(database, job.project.pullerOf(job.route.strategy).id).current())
            journal.warn(missingInitWarning());
        if (const qint64 overtaken = outputs.countOvertaken())
            journal.warn(overtakenRowsWarning(job.route, overtaken));
        if (const qint64 revived = std::ssize(RevivalStore(database, run.strategyId).records()); revived > 0)
            journal.warn(revivedRowsWarning(revived));
        const qint64 unsettled = outputs.count(State::Unanswered) - toRepeat;
        if (const qint64 inDoubt = outputs.count(State::InDoubt) + unsettled; inDoubt > 0)
            journal.warn(Message::tr("It is unknown whether the target stored %Ln row(s). Check the target, then "
                                     "record the result in the outbox.",
                                     nullptr, inDoubt));
    });
    if (!stored)
        journal.stopFor(stored.error());
}

} // namespace

Result<Run> performDelivery(const DeliveryJob& job, const RunRequest& request, const RunSetup& setup,
                            const Prelude& prelude)
{
    Database& database = setup.database;
    const Strategy& strategy = job.route.strategy;
    TM_CHECK(catchUpMapping(database, strategy.name, setup.environment.stop));
    TM_TRY(Run run, database.write([&]() -> Result<Run> {
        TM_TRY(Run begun,
               RunStore(database).start(strategy.id, RunKind::Deliver, setup.environment.clock.now(), request.trigger));
        TM_CHECK(job.claimTarget(database));
        if (job.route.target) {
            ChangeBrake brake(database, job.project, job.route);
            if (request.approval)
                TM_CHECK(brake.approve(*request.approval));
            brake.reconsiderCreates();
        }
        return begun;
    }));
    Journal journal(database, setup.environment.clock, std::move(run), setup.observer);
    if (!strategy.delivers())
        journal.warn(Message::tr("\"%1\" has no target, so its rows are stored only in the hub.").arg(strategy.name));
    Result<> outcome = prelude ? prelude(journal) : Result<>();
    if (outcome && strategy.delivers())
        outcome = Deliverer(job, request, setup, journal).deliver(request.newOnly);
    end(database, job, journal, outcome);
    return journal.run();
}

} // namespace tidemark
