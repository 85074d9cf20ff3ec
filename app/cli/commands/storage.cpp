#include "app/cli/command.h"
#include "core/report/maintenance_columns.h"
#include "core/service/storage_service.h"

namespace tidemark::cli {
namespace {

Exit printStorage(const Session& session, const Storage& storage, bool isPruned)
{
    if (session.json) {
        printJson(storage.toJson());
    } else {
        print(storage.sizeSentence());
        printTable(prunableColumns(), storage.surplus);
        print(storage.pruningSentence(isPruned));
    }
    return Exit::Done;
}

struct ShowStorage {
    bool sets = false;
    std::array<std::optional<qint64>, Retention::parts.size()> days;

    void declare(Syntax& syntax)
    {
        for (const Retention::Part part : Retention::parts) {
            syntax.optional(qPrintable("--" + nameOf(retentionPartNames, part)), days.at(static_cast<int>(part)), 0,
                            Retention::mostDays,
                            Message::tr("%1: days to keep, or 0 to keep forever").arg(title(part)));
        }
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(Retention retention, await(workspace->storage().retention()));
        for (const Retention::Part part : Retention::parts)
            retention[part] = static_cast<int>(days.at(static_cast<int>(part)).value_or(retention[part]));
        if (sets)
            TM_CHECK(await(workspace->storage().setRetention(retention)));
        TM_TRY(const Storage storage, await(workspace->storage().measure(retention)));
        return printStorage(session, storage, false);
    }
};

struct Prune {
    bool compacts = false;

    void declare(Syntax& syntax)
    {
        syntax.flag("--compact", compacts, Message::tr("Then shrink the file; all runs wait until this finishes"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const Storage storage, await(workspace->storage().prune(compacts)));
        return printStorage(session, storage, true);
    }
};

} // namespace

void addStorageCommands(Syntax& program)
{
    program.add<ShowStorage>("storage", Message::tr("Show the hub's size and how much space pruning would free"));
    program.add("retention", Message::tr("Set how long history is kept"), ShowStorage{true});
    program.add<Prune>("prune", Message::tr("Remove history older than the retention period now"));
}

} // namespace tidemark::cli
