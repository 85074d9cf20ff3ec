#include "core/maintenance/backup.h"

#include "core/base/files.h"
#include "core/base/output_path.h"
#include "core/base/own_paths.h"
#include "core/base/scratch_folder.h"
#include "core/hub/delivery/route_store.h"
#include "core/hub/maintenance/integrity.h"
#include "core/hub/project/project_store.h"
#include "core/hub/scheduling/schedule_store.h"
#include "core/workspace/leftovers.h"
#include "core/workspace/strategy_lock.h"
#include "core/workspace/workers.h"

#include <QDateTime>
#include <QFileInfo>

namespace tidemark {
namespace {

Result<QString> uuidOf(Database& hub)
{
    return hub.read([&] { return ProjectStore(hub).workspaceUuid(); });
}

/// A mistyped --workspace would otherwise put an empty backup in the place of a good one.
Result<> refuseOthersBackup(Database& hub, const QString& path)
{
    const Result<QString> own = uuidOf(hub);
    const Result<QString> theirs = Database::openAsItIs(path).and_then([](const auto& file) { return uuidOf(*file); });
    if (own && theirs && *own != *theirs)
        return invalid(Message::tr("%1 is a backup of another workspace, so it was not replaced.").arg(path),
                       Message::tr("Check the workspace. Then choose another name, or delete that file."));
    return {};
}

Result<QString> placeForFormerHub(const Workers& workers, const QString& stem)
{
    const QString folder = backupFolderOf(workers.hubPath());
    TM_CHECK(makePrivateFolder(folder));
    return folder + u'/' + stem + QDateTime::currentDateTime().toString(u"-yyyyMMdd-HHmmss-zzz") + ".sqlite";
}

/// A sound copy of the backup in the newest schema. Its schedules are off and its creates wait, since it does not know
/// what has been delivered since it was made.
Result<std::unique_ptr<Database>> prepareCopy(const QString& backup, const QString& copy)
{
    const auto verify = [&]() -> Result<> {
        TM_TRY(const std::unique_ptr<Database> original, Database::openAsItIs(backup));
        return original->read([&] { return checkIntegrity(*original); }).and_then([&] {
            return original->copyTo(copy);
        });
    };
    TM_CHECK(verify().map_error([](const Error& error) {
        return Error{error.kind, Message::tr("Nothing was restored. %1").arg(error.what)};
    }));
    TM_TRY(std::unique_ptr<Database> database, Database::open(copy));
    TM_CHECK(database->write([&] {
        for (const Strategy& strategy : ProjectStore(*database).load().strategies) {
            ScheduleStore(*database).disable(strategy.id);
            if (strategy.delivers())
                RouteStore(*database, strategy.id).setUnsure(Unsure::AfterRestore);
        }
    }));
    return database;
}

Result<std::vector<FileLock>> lockEveryStrategy(const Workers& workers, Database& hub)
{
    TM_TRY(const Project project, hub.read([&] { return ProjectStore(hub).load(); }));
    std::vector<FileLock> locks;
    for (const Strategy& strategy : project.strategies) {
        TM_TRY(FileLock lock, lockStrategy(workers.stateFolder(), strategy));
        locks.push_back(std::move(lock));
    }
    return locks;
}

Result<Restored> overwrite(const Workers& workers, Database& hub, const HubIdentity& identity, Database& restored)
{
    TM_TRY(const HubIdentity theirs, restored.read([&] { return identityOf(restored); }));
    if (theirs.uuid != identity.uuid && identity.hasConnections) {
        return invalid(
            Message::tr("This backup is from another workspace."),
            Message::tr(
                "Restore it into a new workspace, so that this workspace's secrets are not sent to its servers."));
    }
    TM_TRY(const std::vector<FileLock> locks, lockEveryStrategy(workers, hub));
    TM_TRY(const QString former, keepCopyOfHub(workers, hub, "before-restore"));
    TM_CHECK(restored.write([&] {
        assumeIdentity(restored, identity);
        if (theirs.uuid != identity.uuid)
            skipRecordIds(restored);
    }));
    return hub.replaceWith(restored).map([&] { return Restored{former}; });
}

/// For a hub that cannot be opened, which is kept byte for byte.
Result<Restored> putInPlace(const Workers& workers, Database& restored)
{
    const QString hub = workers.hubPath();
    TM_CHECK(restored.write([&] { skipRecordIds(restored); }));
    TM_TRY(const QString former, QFileInfo::exists(hub) ? placeForFormerHub(workers, "damaged") : QString());
    for (const QString suffix : {"", "-wal", "-shm"}) {
        if (QFile file(hub + suffix);
            file.exists() && !(former.isEmpty() ? file.remove() : file.rename(former + suffix)))
            return cannotWrite(former, file.errorString());
    }
    return restored.copyTo(hub).map([&] { return Restored{former}; });
}

} // namespace

Result<QString> keepCopyOfHub(const Workers& workers, Database& hub, const QString& stem)
{
    TM_TRY(QString path, placeForFormerHub(workers, stem));
    TM_CHECK(hub.copyTo(path));
    return path;
}

Result<qint64> backUpHub(const Workers& workers, const QString& path)
{
    TM_CHECK(refuseHubOf(workers.folder(), path));
    TM_CHECK(checkOutputPath(path));
    TM_TRY(const std::unique_ptr<Database> hub, Database::openAsItIs(workers.hubPath()));
    TM_CHECK(refuseOthersBackup(*hub, path));
    removeLeftovers(workers);
    const OutsideFolderNote note(workers, QFileInfo(path).path());
    TM_CHECK(hub->copyTo(path, workers.stopToken()));
    return QFileInfo(path).size();
}

Message Restored::sentence() const
{
    const Message done =
        Message::tr("Restored, with all schedules off. A target may have rows that were sent after the backup, so "
                    "creates are blocked until you pull, compare with the target and adopt those rows.");
    return formerHub.isEmpty() ? done : Message::tr("%1 The previous hub is saved in %2.").arg(done, formerHub);
}

Result<Restored> restoreHub(const Workers& workers, const QString& path)
{
    TM_CHECK(refuseHubOf(workers.folder(), path));
    TM_CHECK(makePrivateFolder(workers.folder()));
    TM_CHECK(makePrivateFolder(workers.stateFolder()));
    removeLeftovers(workers);
    TM_TRY(const ScratchFolder scratch, ScratchFolder::create(workers.stateFolder()));
    TM_TRY(const std::unique_ptr<Database> restored, prepareCopy(path, paths::hub(scratch.path())));
    if (QFileInfo::exists(workers.hubPath())) {
        const Result<std::unique_ptr<Database>> hub = Database::open(workers.hubPath());
        const Result<HubIdentity> identity =
            hub.and_then([](const auto& open) { return open->read([&] { return identityOf(*open); }); });
        if (identity)
            return overwrite(workers, **hub, *identity, *restored);
        if (identity.error().kind != Error::Kind::Storage)
            return fail(identity.error());
    }
    return putInPlace(workers, *restored);
}

} // namespace tidemark
