#include "app/cli/command.h"
#include "core/service/maintenance_service.h"
#include "core/state/maintenance/retention.h"

namespace tidemark::cli {
namespace {

struct Doctor {
    QString bundle;

    void declare(Syntax& syntax)
    {
        syntax.optional("--bundle", bundle,
                        Message::tr("Also write a support bundle to this file; it contains no secrets or records"));
    }

    Result<Exit> run(Session& session) const
    {
        MaintenanceService maintenance(session.chosenFolder());
        TM_TRY(const std::vector<DoctorFinding> findings, await(maintenance.examine()));
        printList(session.json, "checks", doctorFindingColumns(), findings);
        if (!bundle.isEmpty())
            TM_CHECK(await(maintenance.writeSupportBundle(bundle, findings)));
        const DoctorFinding::Health worst = std::ranges::max(findings, {}, &DoctorFinding::health).health;
        return worst == DoctorFinding::Health::Bad       ? Exit::Failed
               : worst == DoctorFinding::Health::Warning ? Exit::NeedsPerson
                                                         : Exit::Done;
    }
};

struct BackUp {
    QString file;

    void declare(Syntax& syntax) { syntax.required("FILE", file, Message::tr("The backup to write")); }

    Result<Exit> run(Session& session) const
    {
        MaintenanceService maintenance(session.chosenFolder());
        TM_TRY(const qint64 bytes, await(maintenance.backUp(file)));
        if (session.json)
            printJson(Json::object({{"file", file}, {"bytes", bytes}}));
        else
            print(Message::tr("Backed up to %1, %2.").arg(file, sizeText(bytes)));
        return Exit::Done;
    }
};

struct Restore {
    QString file;

    void declare(Syntax& syntax) { syntax.required("FILE", file, Message::tr("The backup to read")); }

    Result<Exit> run(Session& session) const
    {
        MaintenanceService maintenance(session.chosenFolder());
        TM_TRY(const Restored restored, await(maintenance.restore(file)));
        const Json former = restored.formerHub.isEmpty() ? Json() : Json(restored.formerHub);
        session.json ? printJson(Json::object({{"former_hub", former}})) : print(restored.sentence());
        return Exit::Done;
    }
};

} // namespace

void addMaintenanceCommands(Syntax& program)
{
    program.add<Doctor>("doctor", Message::tr("Check the keychain, drivers, TLS, clock, disk and hub"));
    program.add<BackUp>("backup", Message::tr("Copy the hub to a file, even while it is in use"));
    program.add<Restore>("restore", Message::tr("Replace the hub with a backup, and keep a copy of the current hub"));
}

} // namespace tidemark::cli
