#include "core/maintenance/credential_move.h"

#include "core/hub/delivery/identity_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/watermark_store.h"
#include "core/project/mapping/route.h"
#include "core/workspace/secrets.h"
#include "core/workspace/strategy_lock.h"
#include "core/workspace/workers.h"

namespace tidemark {
namespace {

/// Without a keychain, it is enough that the environment has it.
Result<> keepAsSecret(const TypedCredential& credential, Secrets& secrets, const std::stop_token& stop)
{
    const Variable& variable = credential.variable;
    const Result<> stored = secrets.storeVariable(variable.secretName, variable.secret, stop);
    const Secret kept = secrets.storedVariable(variable.secretName, stop);
    if (kept == variable.secret)
        return {};
    if (kept.isEmpty())
        TM_CHECK(stored);
    return invalid(Message::tr("%1 has a different value from the one in the definition, and would override it.")
                       .arg(environmentNameOf(variable.secretName)));
}

/// It is made from the templates as they are written.
QString scopeOf(const Strategy& strategy, const Project& project)
{
    return Job::of(strategy, *project.findConnection(strategy.connection)).map(&Job::scopeDigest).value_or(QString());
}

/// The strategy still reads the same rows from the same source, and delivers to the same target.
void carryOver(Database& database, const Strategy& strategy, const Project& project, const Project& lifted,
               Timestamp now)
{
    const Strategy& after = *lifted.findStrategy(strategy.name);
    WatermarkStore watermarks(database, strategy.id);
    if (const std::optional<Watermark> last = watermarks.current();
        last && last->scope == scopeOf(strategy, project) && last->scope != scopeOf(after, lifted)) {
        watermarks.move({last->value,
                         now,
                         {},
                         Message::tr("Credentials moved to the keychain").text(),
                         last->clockOffset,
                         scopeOf(after, lifted)});
    }
    for (const Move::End end : {Move::End::Source, Move::End::Target}) {
        if (IdentityStore(database, project, strategy).check(end))
            IdentityStore(database, lifted, after).accept(end);
    }
}

/// Inside a transaction.
Result<> storeLifted(Database& database, const Workers& workers, const Project& project, CredentialLifter lifter)
{
    ProjectStore store(database);
    if (store.load().toJson() != project.toJson())
        return fail(Error::Kind::Busy, Message::tr("The definitions were changed in the meantime. Try again."));
    Project lifted = lifter.lifted();
    std::vector<FileLock> locks;
    for (const Strategy& strategy : project.strategies) {
        if (const Strategy& after = *lifted.findStrategy(strategy.name);
            after.toJson() != strategy.toJson() || after.inherited != strategy.inherited) {
            // A run that is under way would write the former ones back.
            TM_TRY(FileLock lock, lockStrategy(workers.stateFolder(), strategy));
            locks.push_back(std::move(lock));
            carryOver(database, strategy, project, lifted, workers.clock().now());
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
        return !named.contains(credential.variable.secretName) ||
               !secrets.storedVariable(credential.variable.secretName, stop).isEmpty();
    });
    return withTypedCredentials(incoming, credentials);
}

} // namespace tidemark
