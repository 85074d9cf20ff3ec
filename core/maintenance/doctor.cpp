#include "core/maintenance/doctor.h"

#include "core/base/files.h"
#include "core/connectors/sql/drivers.h"
#include "core/http/network_transport.h"
#include "core/hub/maintenance/integrity.h"
#include "core/hub/project/project_store.h"
#include "core/hub/status_reader.h"
#include "core/platform/files.h"
#include "core/platform/process.h"
#include "core/project/credentials/credential_lifter.h"
#include "core/state/maintenance/retention.h"
#include "core/workspace/leftovers.h"
#include "core/workspace/secrets.h"
#include "core/workspace/workers.h"

#include <QFileInfo>
#include <QStorageInfo>
#include <QTimeZone>
#include <QUuid>

namespace tidemark {
namespace {

using Health = DoctorFinding::Health;
using Subject = DoctorFinding::Subject;

constexpr qint64 leastFreeBytes = 200LL << 20;
constexpr Seconds mostClockOffset = 2min;

DoctorFinding checkKeychain(const std::stop_token& stop)
{
    const std::unique_ptr<Vault> vault = keychainVault();
    const QString key = "doctor/" + QUuid::createUuid().toString(QUuid::WithoutBraces);
    const Result<> tried = vault->write(key, Secret("test"), stop)
                               .and_then([&] { return vault->read(key, stop); })
                               .and_then([&](const Secret&) { return vault->remove(key, stop); });
    if (tried)
        return {Subject::Keychain, Health::Good, Message::tr("Secrets can be stored and read.")};
    return {
        Subject::Keychain, Health::Warning, tried.error().what,
        platform::thisSystem == platform::System::Windows
            ? Message::tr("Without a keychain, every secret must come from an environment variable.")
            : Message::tr(
                  "Without a keychain, every secret must come from an environment variable or a systemd credential.")};
}

DoctorFinding checkDrivers()
{
    if (canLoadPostgreSqlDriver())
        return {Subject::Drivers, Health::Good, Message::tr("PostgreSQL and MySQL can be used as targets.")};
    return {Subject::Drivers, Health::Warning, Message::tr("A database driver cannot be loaded."),
            installAdvice("libqt6sql6-psql")};
}

DoctorFinding checkTls()
{
    const TlsSupport tls = tlsSupport();
    if (tls.library.isEmpty() || tls.authorities == 0) {
        return {Subject::Tls, Health::Bad, Message::tr("HTTPS cannot be used."),
                installAdvice(tls.library.isEmpty() ? "libssl3" : "ca-certificates")};
    }
    return {Subject::Tls, Health::Good,
            Message::tr("%1, with %Ln trusted certificate(s).", nullptr, tls.authorities).arg(tls.library)};
}

DoctorFinding checkClock(const WorkspaceStatus& overall)
{
    if (!QTimeZone("Asia/Shanghai").isValid()) {
        return {Subject::Clock, Health::Bad, Message::tr("This computer has no time zone data."),
                Message::tr("Install %1.").arg(QString("tzdata"))};
    }
    const Message advice = Message::tr("Check that this computer synchronises its clock with a time server.");
    bool wasCompared = false;
    for (const StrategyStatus& status : overall.statuses) {
        if (status.lastRun && status.lastRun->updated > overall.now + mostClockOffset)
            return {
                Subject::Clock, Health::Warning,
                Message::tr("The clock has been set back: a run ended at %1.").arg(localText(status.lastRun->updated)),
                advice};
        const std::optional<Seconds> offset = status.watermark ? status.watermark->clockOffset : std::nullopt;
        wasCompared |= offset.has_value();
        if (const Seconds apart = std::chrono::abs(offset.value_or(0s)); apart > mostClockOffset)
            return {Subject::Clock, Health::Warning,
                    Message::tr("At the last pull, the clock differed by %1 from the clock of \"%2\".")
                        .arg(durationWords(apart), status.strategy.connection),
                    advice};
    }
    return {Subject::Clock, Health::Good,
            (wasCompared ? Message::tr("The time is %1. The sources' clocks matched at their last pulls.")
                         : Message::tr("The time is %1. No source has reported its time yet."))
                .arg(localText(overall.now))};
}

DoctorFinding checkDisk(const Workers& workers)
{
    QString folder = workers.folder();
    while (!QFileInfo::exists(folder))
        folder = QFileInfo(folder).path();
    const QStorageInfo disk(folder);
    const Message room = Message::tr("%1 is free.").arg(sizeText(disk.bytesAvailable()));
    if (!QFileInfo(folder).isWritable())
        return {Subject::Disk, Health::Bad, Message::tr("%1 is not writable.").arg(folder)};
    if (platform::isOnNetworkShare(folder)) {
        return {Subject::Disk, Health::Bad,
                Message::tr("The workspace is on a network share, where SQLite is not safe."),
                Message::tr("Move it to a local disk.")};
    }
    if (disk.isValid() && disk.bytesAvailable() < std::max(leastFreeBytes, 2 * QFileInfo(workers.hubPath()).size())) {
        return {Subject::Disk, Health::Warning, room,
                Message::tr("An upgrade or a restore needs twice the hub's size. Free some space, or prune the hub.")};
    }
    if (const QFileInfo logs(workers.log().folder()); logs.exists() && !(logs.isDir() && logs.isWritable()))
        return {Subject::Disk, Health::Warning, Message::tr("%1 is not writable.").arg(logs.filePath())};
    if (!std::ranges::all_of(workers.ownFiles(), platform::isPrivate)) {
        return {Subject::Disk, Health::Warning, Message::tr("Other users can open the workspace's files."),
                Message::tr("Open the workspace as the files' owner to make them private.")};
    }
    return {Subject::Disk, Health::Good, room};
}

DoctorFinding checkSecrets(const Result<std::vector<MissingSecret>>& missing, const Project& project)
{
    if (!missing)
        return {Subject::Secrets, Health::Warning, missing.error().what};
    // They work, so they are no reason for a warning's exit code.
    if (const CredentialLifter lifter(project); missing->empty() && !lifter.credentials().empty())
        return {Subject::Secrets, Health::Good, typedCredentialsFinding(lifter.credentials()),
                typedCredentialsAdvice()};
    if (missing->empty())
        return {Subject::Secrets, Health::Good, Message::tr("All required secrets are available.")};
    QStringList names;
    for (const MissingSecret& one : *missing)
        names.append(Message::tr("%1 (%2)").arg(one.title, one.variable).text());
    return {Subject::Secrets, Health::Warning, Message::tr("Missing: %1.").arg(joinItems(names))};
}

struct HubFacts {
    WorkspaceStatus overall;
    QString uuid;
};

Result<HubFacts> readHub(const Workers& workers)
{
    TM_TRY(const std::unique_ptr<Database> hub, Database::open(workers.hubPath()));
    return hub->read([&] {
        return checkIntegrity(*hub).map([&] {
            return HubFacts{readWorkspaceStatus(*hub, workers.now()), ProjectStore(*hub).workspaceUuid()};
        });
    });
}

} // namespace

std::vector<DoctorFinding> examine(const Workers& workers, WorkspaceKind kind)
{
    removeLeftovers(workers);
    std::vector<DoctorFinding> found{checkKeychain(workers.stopToken()), checkDrivers(), checkTls(),
                                     checkDisk(workers)};
    WorkspaceStatus overall{.now = workers.now()};
    if (!QFileInfo::exists(workers.hubPath())) {
        found.push_back({Subject::Hub, Health::Good, Message::tr("There is no hub in %1 yet.").arg(workers.folder())});
    } else if (const Result<HubFacts> hub = readHub(workers); !hub) {
        found.push_back({Subject::Hub, Health::Bad, hub.error().what, hub.error().advice});
    } else {
        overall = hub->overall;
        found.push_back({Subject::Hub, Health::Good,
                         Message::tr("%1 is intact and uses %2.")
                             .arg(workers.hubPath(), sizeText(QFileInfo(workers.hubPath()).size()))});
        if (kind == WorkspaceKind::Real) {
            const Secrets secrets(keychainVault(), hub->uuid, Secrets::Environment::Use);
            found.push_back(checkSecrets(secrets.missingFrom(overall.project, workers.stopToken()), overall.project));
        }
    }
    found.push_back(checkClock(overall));
    std::ranges::sort(found, {}, &DoctorFinding::subject);
    return found;
}

} // namespace tidemark
