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

/// The options that runs and requests are both filtered by.
struct Narrowing {
    QStringList results;
    QString from;
    QString to;
    QString search;

    void declare(Syntax& syntax, const QStringList& allowed)
    {
        syntax.choices("--result", results, allowed, Message::tr("Only those with this result"));
        syntax.optional("--from", from, Message::tr("Only those at or after this time, in this computer's time zone"));
        syntax.optional("--to", to, Message::tr("Only those up to this time"));
        syntax.optional("--search", search,
                        Message::tr("Only those with this text in a message, an address, a header or a body"));
    }

    bool isGiven() const { return !(results.join(QString()) + from + to + search).isEmpty(); }

    Result<std::optional<Window>> during() const
    {
        if (results.size() > 1)
            return invalid(Message::tr("Specify --result only once."));
        return readLocalRange(from, to);
    }
};

struct ListRuns {
    QString name;
    int limit = 0;
    Narrowing narrowing;

    void declare(Syntax& syntax)
    {
        syntax.optional("NAME", name, Message::tr("The strategy (default: all)"));
        syntax.newest(limit);
        narrowing.declare(syntax, allNames(runOutcomeNames));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(const std::optional<Window> during, narrowing.during());
        const RunFilter filter{
            .strategy = name,
            .during = during,
            .limit = limit,
            .outcome = valueNamed(runOutcomeNames, narrowing.results.value(0)).value_or(RunFilter::Outcome::Any),
            .search = narrowing.search};
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const std::vector<Run> runs, await(workspace->runs().list(filter)));
        printList(session.json, "runs", runColumns(), runs);
        return Exit::Done;
    }
};

struct ShowRun {
    qint64 batch = 0;
    bool withRequests = false;
    Narrowing narrowing;

    void declare(Syntax& syntax)
    {
        syntax.required("BATCH", batch, Message::tr("The run's batch number"));
        syntax.flag("--requests", withRequests, Message::tr("Also list its requests (--json always includes them)"));
        narrowing.declare(syntax, {"good", "failed"});
    }

    Result<Exit> run(Session& session) const
    {
        using Outcome = RequestFilter::Outcome;
        TM_TRY(const std::optional<Window> during, narrowing.during());
        const Outcome outcome = narrowing.results.isEmpty()            ? Outcome::Any
                                : narrowing.results.front() == u"good" ? Outcome::Succeeded
                                                                       : Outcome::Failed;
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const RunReport report, await(workspace->runs().report(batch, {outcome, during, narrowing.search})));
        if (session.json) {
            printJson(report.toJson());
            return Exit::Done;
        }
        print(headline(report.run));
        print(accountOf(report.run));
        printSection(sliceColumns(), report.evidence.slices);
        printSection(setAsideColumns(), report.evidence.setAside);
        if (withRequests || narrowing.isGiven()) {
            std::vector<Column<RequestReport>> columns = requestColumns();
            columns.insert(columns.begin(), {Message::tr("ID"),
                                             [](const RequestReport& request) { return QString::number(request.id); }});
            printSection(columns, report.evidence.requests);
        }
        return Exit::Done;
    }
};

struct ShowRequest {
    qint64 id = 0;
    bool asCurl = false;

    void declare(Syntax& syntax)
    {
        syntax.required("ID", id, Message::tr("The request's ID in \"run --requests\""));
        syntax.flag("--curl", asCurl, Message::tr("Print it as a curl command, with *** for each secret"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const RequestReport request, await(workspace->runs().request(id)));
        if (asCurl && !request.isHttp())
            return invalid(Message::tr("This was a database statement, and not an HTTP request."));
        if (asCurl && !request.hasWholeBody())
            printWarning(RequestReport::cutBodyWarning());
        if (asCurl)
            session.json ? printJson(Json::object({{"curl", request.curlCommand()}})) : print(request.curlCommand());
        else
            session.json ? printJson(request.toWholeJson())
                         : print(request.requestText() + "\n\n" + request.replyText());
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
    program.add<ShowRequest>("request", Message::tr("Show one request's headers and bodies, without secrets"));
    program.add<SetAside>("set-aside", Message::tr("List the rows that were set aside and are still missing"));
}

} // namespace tidemark::cli
