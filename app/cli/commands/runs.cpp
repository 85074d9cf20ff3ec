#include "app/cli/command.h"
#include "app/cli/progress.h"
#include "core/report/columns.h"
#include "core/service/run_service.h"
#include "core/state/records/run_text.h"

namespace tidemark::cli {
namespace {

template <typename Item>
void printSection(const std::vector<Column<Item>>& columns, const std::vector<Item>& items)
{
    if (items.empty())
        return;
    print(QString());
    printTable(columns, items);
}

struct ListRuns {
    QString name;
    int limit = 0;

    void declare(Syntax& syntax)
    {
        syntax.optional("NAME", name, Message::tr("The strategy (default: all)"));
        syntax.newest(limit);
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const std::vector<Run> runs, await(workspace->runs().list({.strategy = name, .limit = limit})));
        printList(session.json, "runs", runColumns(), runs);
        return Exit::Done;
    }
};

struct ShowRun {
    qint64 batch = 0;
    bool withRequests = false;

    void declare(Syntax& syntax)
    {
        syntax.required("BATCH", batch, Message::tr("The run's batch number"));
        syntax.flag("--requests", withRequests, Message::tr("Also list its requests (--json always includes them)"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const RunReport report, await(workspace->runs().report(batch)));
        if (session.json) {
            printJson(report.toJson());
            return Exit::Done;
        }
        print(headline(report.run));
        print(accountOf(report.run));
        printSection(sliceColumns(), report.evidence.slices);
        printSection(setAsideColumns(), report.evidence.setAside);
        if (withRequests)
            printSection(requestColumns(), report.evidence.requests);
        return Exit::Done;
    }
};

struct SetAside {
    QString name;
    bool dismiss = false;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.flag("--dismiss", dismiss, Message::tr("Ignore these rows until they change"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        if (!dismiss) {
            TM_TRY(const std::vector<SetAsideRow> rows, await(workspace->runs().lackingRows(name)));
            printList(session.json, "set_aside", setAsideColumns(), rows);
            return rows.empty() ? Exit::Done : Exit::NeedsPerson;
        }
        TM_TRY(const qint64 count, await(workspace->runs().dismissLackingRows(name)));
        if (session.json)
            printJson(Json::object({{"dismissed", count}}));
        else
            print(Message::tr("Dismissed %Ln row(s).", nullptr, count));
        return Exit::Done;
    }
};

} // namespace

void addRunCommands(Syntax& program)
{
    program.add<ListRuns>("runs", Message::tr("List past runs"));
    program.add<ShowRun>("run", Message::tr("Show one run's verdict, evidence and rows set aside"));
    program.add<SetAside>("set-aside", Message::tr("List the rows that were set aside and are still missing"));
}

} // namespace tidemark::cli
