#include "app/cli/command.h"
#include "app/cli/commands/sandbox_options.h"
#include "app/cli/progress.h"
#include "core/base/clock.h"

namespace tidemark::cli {
namespace {

/// Edits, disables and adds a few materials, as a clerk would between two pulls.
Result<> doSomeWork(sandbox::Table& materials)
{
    for (quint32 dice = 1; dice <= 5; ++dice)
        materials.revise(materials.anyId(dice * 7919));
    materials.setEnabled(materials.anyId(104'729), false);
    materials.add(3);
    // A window ends at a second that is already past.
    return systemClock().sleep(2100ms, {});
}

struct ShowDemo {
    SandboxOptions shared;

    void declare(Syntax& syntax) { shared.declare(syntax); }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(const std::unique_ptr<Demo> demo, Demo::start(shared.ledger()));
        shared.switchFaultsOn(demo->sandbox());
        printNote(Message::tr("Demo: running a full init of a sandbox ledger, at Kingdee's limit of 500 calls per "
                              "minute. No data is kept.")
                      .text());
        TM_TRY(const Run init, runWithProgress(demo->workspace(), "material", {RunKind::Init}));
        if (reportRun(init, session.json) == Exit::Failed)
            return Exit::Failed;

        printNote(Message::tr("Demo: some rows are edited at the source, and then pulled.").text());
        TM_CHECK(doSomeWork(demo->sandbox().table(sandbox::System::Yxc, "material")));
        TM_TRY(const Run pull, runWithProgress(demo->workspace(), "material", {RunKind::Pull}));
        return reportRun(pull, session.json);
    }
};

} // namespace

void addDemoCommand(Syntax& program)
{
    program.add<ShowDemo>("demo",
                          Message::tr("Run a full init and a pull on a sandbox ledger in a temporary workspace"));
}

} // namespace tidemark::cli
