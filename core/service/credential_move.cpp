#include "core/service/credential_move.h"

#include "core/hub/project_store.h"
#include "core/hub/route_store.h"
#include "core/hub/watermark_store.h"
#include "core/model/route.h"
#include "core/service/secrets.h"
#include "core/service/strategy_lock.h"
#include "core/service/workers.h"

namespace tidemark {
namespace {

/// What the keychain or the environment has for it; empty where neither has anything.
Secret storedValueOf(const TypedCredential& credential, const Secrets& secrets, const std::stop_token& stop)
{
    const Variable unknown{.name = credential.variable.name, .secretName = credential.variable.secretName};
    const Result<Variables> found = secrets.reveal({unknown}, stop);
    return found ? found->front().secret : Secret();
}

/// Without a keychain, it is enough that the environment has it.
Result<> keepAsSecret(const TypedCredential& credential, Secrets& secrets, const std::stop_token& stop)
{
    const Variable& variable = credential.variable;
    const Result<> stored = secrets.storeVariable(variable.secretName, variable.secret, stop);
    if (storedValueOf(credential, secrets, stop) == variable.secret)
        return {};
    TM_CHECK(stored);
    return invalid(Message::tr("%1 holds another value than the one that was typed, and would be used in its place.")
                       .arg(environmentNameOf(variable.secretName)));
}

/// How the hub knows a strategy's source and target. Both are made from the templates as they are written.
struct Ends {
    QString scope;
    QString address;

    static Ends of(const Strategy& strategy, const Project& project)
    {
        Ends ends;
        if (const Result<Job> job = Job::of(strategy, *project.findConnection(strategy.connection)))
            ends.scope = job->scopeDigest();
        if (const Result<Route> route = Route::of(strategy, project); route && route->target)
            ends.address = route->target->address(*project.findConnection(route->target->connection));
        return ends;
    }
    bool operator==(const Ends&) const = default;
};

void carryOver(Database& database, qint64 strategyId, const Ends& before, const Ends& after, Timestamp now)
{
    WatermarkStore watermarks(database, strategyId);
    if (const std::optional<Watermark> last = watermarks.current();
        last && last->scope == before.scope && after.scope != before.scope)
        watermarks.move({last->value,
                         now,
                         {},
                         Message::tr("Credentials moved to the keychain").text(),
                         last->clockOffset,
                         after.scope});
    if (RouteStore route(database, strategyId); route.address() == before.address)
        route.setAddress(after.address);
}

/// Inside a transaction.
Result<> storeLifted(Database& database, const Workers& workers, const Project& project, CredentialLifter lifter)
{
    ProjectStore store(database);
    if (store.load().toJson() != project.toJson())
        return fail(Error::Kind::Busy, Message::tr("The definitions were changed meanwhile. Try again."));
    Project lifted = lifter.lifted();
    std::vector<FileLock> locks;
    for (const Strategy& strategy : project.strategies) {
        const Ends before = Ends::of(strategy, project);
        if (const Ends after = Ends::of(*lifted.findStrategy(strategy.name), lifted); after != before) {
            // A run that is under way would write the former ones back.
            TM_TRY(FileLock lock, lockStrategy(workers.stateFolder(), strategy));
            locks.push_back(std::move(lock));
            carryOver(database, strategy.id, before, after, workers.clock().now());
        }
        store.rewriteVersions(strategy.id,
                              [&](const Json& version) { return lifter.liftedVersion(version, strategy); });
    }
    lifted.dictionaries.clear(); // Their entries are not loaded.
    TM_CHECK(store.merge(lifted));
    return {};
}

} // namespace

Result<std::vector<TypedCredential>> moveTypedCredentials(Database& database, const Workers& workers, Secrets& secrets)
{
    TM_TRY(const Project project, database.read([&] { return ProjectStore(database).load(); }));
    const CredentialLifter lifter(project);
    if (lifter.credentials().empty())
        return lifter.credentials();
    TM_CHECK(project.with(lifter.lifted()));
    QSet<QString> kept;
    for (const TypedCredential& credential : lifter.credentials()) {
        if (!kept.contains(credential.variable.secretName))
            TM_CHECK(keepAsSecret(credential, secrets, workers.stopToken()));
        kept.insert(credential.variable.secretName);
    }
    TM_CHECK(database.write([&] { return storeLifted(database, workers, project, lifter); }));
    return lifter.credentials();
}

Project keepTypedCredentials(const Project& incoming, const Project& known, const Secrets& secrets,
                             const std::stop_token& stop)
{
    const QStringList named = incoming.secretNames();
    std::vector<TypedCredential> credentials = CredentialLifter(known).credentials();
    std::erase_if(credentials, [&](const TypedCredential& credential) {
        return !named.contains(credential.variable.secretName) || !storedValueOf(credential, secrets, stop).isEmpty();
    });
    return withTypedCredentials(incoming, credentials);
}

} // namespace tidemark
