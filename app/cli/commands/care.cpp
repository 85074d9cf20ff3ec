#include "app/cli/command.h"
#include "core/model/retention.h"
#include "core/service/caretaker.h"

namespace tidemark::cli {
namespace {

struct Doctor {
    QString bundle;

    void declare(Syntax& syntax)
    {
        syntax.optional("--bundle", bundle,
                        Message::tr("Also write a support bundle to this file; it holds no secret and no record"));
    }

    Result<Exit> run(Session& session) const
    {
        Caretaker caretaker(session.chosenFolder());
        TM_TRY(const std::vector<Checkup> checkups, await(caretaker.examine()));
        printList(session.json, "checks", checkupColumns(), checkups);
        if (!bundle.isEmpty())
            TM_CHECK(await(caretaker.writeSupportBundle(bundle, checkups)));
        const Checkup::Health worst = std::ranges::max(checkups, {}, &Checkup::health).health;
        return worst == Checkup::Health::Bad       ? Exit::Failed
               : worst == Checkup::Health::Warning ? Exit::NeedsPerson
                                                   : Exit::Done;
    }
};

struct BackUp {
    QString file;

    void declare(Syntax& syntax) { syntax.required("FILE", file, Message::tr("The backup to write")); }

    Result<Exit> run(Session& session) const
    {
        Caretaker caretaker(session.chosenFolder());
        TM_TRY(const qint64 bytes, await(caretaker.backUp(file)));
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
        Caretaker caretaker(session.chosenFolder());
        TM_TRY(const Restored restored, await(caretaker.restore(file)));
        const Json former = restored.formerHub.isEmpty() ? Json() : Json(restored.formerHub);
        session.json ? printJson(Json::object({{"former_hub", former}})) : print(restored.sentence());
        return Exit::Done;
    }
};

} // namespace

void addCareCommands(Syntax& program)
{
    program.add<Doctor>("doctor", Message::tr("Check the keychain, drivers, TLS, clock, disk and hub"));
    program.add<BackUp>("backup", Message::tr("Copy the hub to a file, even while it is in use"));
    program.add<Restore>("restore", Message::tr("Replace the hub with a backup, and keep the one that it replaces"));
}

} // namespace tidemark::cli
