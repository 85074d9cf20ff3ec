#include "core/reconcile/first_look.h"

#include "core/base/json_parser.h"
#include "core/hub/identity_store.h"
#include "core/hub/output_store.h"
#include "core/hub/route_store.h"
#include "core/reconcile/comparer.h"
#include "core/reconcile/downstream_rows.h"

#include <unordered_map>

namespace tidemark {
namespace {

/// How many of the hub's delivered rows, or of its new ones, a target has.
struct Overlap {
    qint64 rows = 0;
    /// Under their keys and, where the hub knows one, their ids.
    qint64 found = 0;
};

Overlap overlapOf(Database& database, const ReconcileJob& job, const DownstreamRows& target, Output::Presence presence)
{
    std::unordered_map<std::string_view, quint64> idsByKey;
    for (const Candidate& row : target.candidates)
        idsByKey.emplace(row.key, row.id);
    OutputStore outputs(database, job.route.strategy.id);
    Overlap overlap;
    for (const Output::State state : {Output::State::Sent, Output::State::Waiting, Output::State::Braked}) {
        for (const qint64 recordId : outputs.recordsIn(state)) {
            const Output output = *outputs.find(recordId);
            if (output.presence != presence)
                continue;
            const QString key = keyOf(parseStoredJson(output.mapped.body), target.layout.key, &job.rules);
            const Candidate own = Candidate::of(key, output.targetId, {});
            const auto theirs = idsByKey.find(own.key);
            ++overlap.rows;
            overlap.found += !key.isEmpty() && theirs != idsByKey.end() && (own.id == 0 || own.id == theirs->second);
        }
    }
    return overlap;
}

Result<> actOn(Database& database, const ReconcileJob& job, const DownstreamRows& target, Journal& journal)
{
    const Strategy& strategy = job.route.strategy;
    IdentityStore identities(database, job.project, strategy);
    TM_TRY(const bool isTest, database.read([&] { return identities.hasUntestedWord(); }));
    if (!isTest && target.candidates.empty())
        return {};
    TM_TRY(const Overlap overlap, database.read([&] {
        return overlapOf(database, job, target, isTest ? Output::Presence::Live : Output::Presence::Absent);
    }));
    if (!isTest)
        return overlap.found == 0
                   ? Result<>()
                   : journal.commit([&] { RouteStore(database, strategy.id).setUnsure(Unsure::HasRows); });
    const bool isSame = overlap.found * 2 >= overlap.rows;
    TM_CHECK(journal.commit([&] { identities.noteTest(isSame); }));
    if (isSame)
        return {};
    return invalid(
        Message::tr("The target was confirmed as the same, but has only %1 of the %Ln delivered row(s) under "
                    "their ids. Nothing was sent.",
                    nullptr, overlap.rows)
            .arg(overlap.found),
        Message::tr("Answer again, on the Deliveries page or with \"tidemark outbox target %1 new\". A second "
                    "\"same\" is not checked.")
            .arg(strategy.name));
}

} // namespace

bool isFirstLookDue(Database& database, const Project& project, const Route& route)
{
    if (!route.target || !route.target->canBeReadBack())
        return false;
    const qint64 id = route.strategy.id;
    return IdentityStore(database, project, route.strategy).hasUntestedWord() ||
           (!route.target->isIdempotent(Sending::Action::Create) && !RouteStore(database, id).wasEverUnsure() &&
            !OutputStore(database, id).hasDelivered() &&
            OutputStore(database, id).countWaiting(Sending::Action::Create) > 0);
}

Result<> takeFirstLook(const ReconcileJob& job, const ReconcileSetup& setup, Journal& journal)
{
    using Kind = Error::Kind;
    journal.enterStage(Message::tr("Reading %1.").arg(job.target->connection.name));
    TM_TRY(const std::unique_ptr<Database> keeper, Database::open(setup.database.path()));
    TM_TRY(const QStringList fields, keeper->read([&] { return fieldsOf(*keeper, job.route.strategy); }));
    const Result<DownstreamRows> target = DownstreamRows::read(job, fields, setup, journal, *keeper);
    journal.enterStage({});
    journal.run().progress = 0;
    journal.run().counted.reset();
    if (target)
        return actOn(setup.database, job, *target, journal);
    if (const Kind kind = target.error().kind; kind != Kind::Config && kind != Kind::Rejected && kind != Kind::BadData)
        return fail(target.error());
    journal.warn(Message::tr("It could not be seen which rows the target has already. %1").arg(target.error().what));
    return journal.commit([&] { IdentityStore(setup.database, job.project, job.route.strategy).noteTest(true); });
}

} // namespace tidemark
