#include "core/delivery/deliverer.h"

#include "core/delivery/dispatcher.h"
#include "core/hub/project_store.h"
#include "core/hub/route_store.h"
#include "core/hub/run_store.h"
#include "core/mapping/catch_up.h"

namespace tidemark {
namespace {

using Action = Sending::Action;
using State = Output::State;

constexpr int roundsOfRepeats = 3;

std::unique_ptr<Channel> openChannel(const DeliveryJob& job, const Client::Environment& environment, Journal& journal)
{
    const auto open = job.connection.type() == ConnectionType::Database ? openTableChannel : openHttpChannel;
    return open(job.route, job.connection, environment, journal);
}

/// Decides what goes in which order.
class Deliverer {
public:
    Deliverer(const DeliveryJob& job, const RunRequest& request, const RunSetup& setup, Journal& journal)
        : m_job(job), m_database(setup.database), m_environment(setup.environment), m_journal(journal),
          m_outputs(m_database, job.route.strategy.id), m_packer(m_database, job.route, request.records),
          m_channel(openChannel(job, m_environment, journal)),
          m_dispatcher(m_database, job.route, *m_channel, m_packer, journal, m_environment)
    {
    }

    /// Rows that have given trouble go last, so that they can never keep a new one waiting.
    Result<> deliver(bool newOnly)
    {
        TM_TRY(const std::vector<qint64> refusedBefore, recordsIn(State::Refused));
        // Each try on a target that is still down would leave more rows for a person.
        TM_TRY(const bool isRisky, m_database.read([this] { return wasPausedInDoubt(); }));
        if (isRisky)
            TM_CHECK(m_channel->probe());
        TM_CHECK(sendWaiting());
        m_dispatcher.expectTrouble();
        if (!newOnly && !refusedBefore.empty()) {
            TM_CHECK(m_journal.commit([&] { retry(refusedBefore); }));
            TM_CHECK(sendWaiting());
        }
        for (int round = 0; round < roundsOfRepeats; ++round) {
            TM_TRY(const std::vector<qint64> unanswered, recordsIn(State::Unanswered));
            if (unanswered.empty())
                break;
            TM_CHECK(m_environment.clock.sleep(round * 1s, m_environment.stop));
            TM_CHECK(repeat(unanswered));
            if (round == roundsOfRepeats - 1)
                TM_CHECK(m_journal.commit([this] { moveOn(); }));
            TM_CHECK(sendWaiting());
        }
        return {};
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
        return m_database.read([&] { return m_packer.recordsIn(state); });
    }

    /// Until nothing waits, since an accepted row may release others that look up its id.
    Result<> sendWaiting()
    {
        for (;;) {
            TM_CHECK(catchUpMapping(m_database, m_job.route.strategy.name, m_environment.stop));
            TM_TRY(const std::vector<qint64> waiting, recordsIn(State::Waiting));
            if (waiting.empty())
                return {};
            m_journal.run().counted = m_journal.run().progress + std::ssize(waiting);
            // In this order, so that a code is free before a new row takes it.
            for (const Action action : {Action::Disable, Action::Update, Action::Create}) {
                qint64 cursor = 0;
                TM_CHECK(m_dispatcher.send([&] { return m_packer.next(action, cursor); }));
            }
        }
    }

    Result<> repeat(std::vector<qint64> records)
    {
        QSet<qint64> repeated;
        return m_dispatcher.send([&]() -> std::optional<Shipment> {
            std::erase_if(records, [&](qint64 id) { return repeated.contains(id); });
            if (records.empty())
                return std::nullopt;
            Shipment call = m_packer.repeat(records.front());
            repeated = {records.front()};
            for (const Sending& row : call)
                repeated.insert(row.recordId);
            return call;
        });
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
        for (const qint64 id : m_packer.recordsIn(State::Unanswered))
            m_packer.moveOnIfChanged(id);
    }

    const DeliveryJob& m_job;
    Database& m_database;
    const Client::Environment& m_environment;
    Journal& m_journal;
    OutputStore m_outputs;
    Packer m_packer;
    std::unique_ptr<Channel> m_channel;
    Dispatcher m_dispatcher;
};

void end(Database& database, Journal& journal, const Result<>& outcome)
{
    using Kind = Error::Kind;
    Run& run = journal.run();
    run.state = Run::State::Done;
    if (!outcome)
        journal.stopFor(outcome.error());
    if (const Kind kind = run.error.value_or(Error()).kind;
        kind == Kind::Transient || kind == Kind::RateLimited || kind == Kind::OutcomeUnknown) {
        run.state = Run::State::Paused;
        run.error->advice = Message::tr("The rows wait. Deliver again when the target is back.");
    }
    const Result<> stored = journal.commit([&] {
        OutputStore outputs(database, run.strategyId);
        const DeliveryCounts left = outputs.counts();
        // Until a run has had its chance to repeat them, unanswered rows have not failed.
        const qint64 toRepeat = outcome ? 0 : outputs.count(State::Unanswered);
        run.delivery = {run.delivery.sent, left.failed - toRepeat, left.held, left.waiting + toRepeat};
        if (const qint64 inDoubt = outputs.count(State::InDoubt); inDoubt > 0)
            journal.warn(
                Message::tr("The target may or may not have %Ln row(s). Look there, and say which in the outbox.",
                            nullptr, inDoubt));
    });
    if (!stored)
        journal.stopFor(stored.error());
}

} // namespace

Result<DeliveryJob> DeliveryJob::of(Database& database, const QString& strategy)
{
    const Project project = ProjectStore(database).load();
    TM_TRY(const Strategy found, ProjectStore(database).strategy(strategy));
    TM_TRY(Route route, Route::of(found, project));
    const Connection& connection = *project.findConnection(route.target ? route.target->connection : found.connection);
    return DeliveryJob{std::move(route), connection};
}

std::optional<QString> DeliveryJob::formerAddress(Database& database) const
{
    std::optional<QString> former = RouteStore(database, route.strategy.id).address();
    if (!route.target || former == address() || !OutputStore(database, route.strategy.id).hasDelivered())
        return std::nullopt;
    return former;
}

Result<> DeliveryJob::claimAddress(Database& database) const
{
    if (const std::optional<QString> former = formerAddress(database))
        return fail(targetMoved(route.strategy.name, *former, address()));
    if (route.target)
        RouteStore(database, route.strategy.id).setAddress(address());
    return {};
}

Result<Run> performDelivery(const DeliveryJob& job, const RunRequest& request, const RunSetup& setup)
{
    Database& database = setup.database;
    const Strategy& strategy = job.route.strategy;
    TM_CHECK(catchUpMapping(database, strategy.name, setup.environment.stop));
    TM_TRY(Run run, database.write([&]() -> Result<Run> {
        TM_TRY(Run begun, RunStore(database).start(strategy.id, RunKind::Deliver, setup.environment.clock.now(),
                                                   request.occasion));
        TM_CHECK(job.claimAddress(database));
        return begun;
    }));
    Journal journal(database, setup.environment.clock, std::move(run), setup.observer);
    if (!strategy.delivers())
        journal.warn(Message::tr("\"%1\" has no target, so its rows land in the hub only.").arg(strategy.name));
    end(database, journal,
        strategy.delivers() ? Deliverer(job, request, setup, journal).deliver(request.newOnly) : Result<>());
    return journal.run();
}

} // namespace tidemark
