#include "core/maintenance/confirmation.h"

#include "core/hub/delivery/relocation.h"
#include "core/hub/project/origin_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/run_store.h"
#include "core/maintenance/backup.h"
#include "core/workspace/mapped_work.h"
#include "core/workspace/strategy_lock.h"

namespace tidemark {
namespace {

Result<std::vector<FileLock>> lockMoved(const Workers& workers, const Project& project, const Unconfirmed& what)
{
    std::vector<FileLock> locks;
    for (const Strategy& strategy : project.strategies) {
        if (what.concerning(strategy).moves.empty())
            continue;
        TM_TRY(FileLock lock, lockStrategy(workers.stateFolder(), strategy));
        locks.push_back(std::move(lock));
    }
    return locks;
}

Result<> storeConfirmed(Database& database, const Project& project, const Confirmed& confirmed, Timestamp now)
{
    if (ProjectStore(database).load().toJson() != project.toJson())
        return fail(Error::Kind::Busy, Message::tr("The definitions were changed in the meantime. Try again."));
    for (const Move& move : confirmed.what.moves) {
        RunStore(database).markInterrupted(project.findStrategy(move.strategy)->id);
        TM_CHECK(relocate(database, project, move, confirmed.answer, now));
    }
    OriginStore(database).confirm(project, *project.findConnection(confirmed.what.connection));
    return {};
}

} // namespace

Result<Unconfirmed> findUnconfirmedOn(Database& database, const QString& connection)
{
    return database.read([&]() -> Result<Unconfirmed> {
        TM_CHECK(ProjectStore(database).connection(connection));
        const std::vector<Unconfirmed> all = findUnconfirmed(database, ProjectStore(database).load());
        const auto found = std::ranges::find(all, connection, &Unconfirmed::connection);
        return found == all.end() ? Unconfirmed{connection} : *found;
    });
}

Result<Confirmed> carryOutConfirmation(Database& database, Workers& workers, const Unconfirmed& what, MoveAnswer answer)
{
    TM_TRY(const Project project, database.read([&] { return ProjectStore(database).load(); }));
    TM_TRY(const std::vector<FileLock> locks, lockMoved(workers, project, what));
    Confirmed confirmed{answer, what};
    if (answer == MoveAnswer::NewSystem && !what.moves.empty()) {
        TM_TRY(confirmed.formerHub, keepCopyOfHub(workers, database, "before-new-system"));
    }
    TM_CHECK(database.write([&] { return storeConfirmed(database, project, confirmed, workers.clock().now()); }));
    mapAfterChange(workers, database);
    return confirmed;
}

} // namespace tidemark
