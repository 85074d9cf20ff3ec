#include "app/cli/command.h"
#include "app/cli/progress.h"
#include "core/service/delivery_service.h"
#include "core/service/record_service.h"

namespace tidemark::cli {
namespace {

struct Deliver {
    QString name;
    RunRequest request{RunKind::Deliver};
    bool isDryRun = false;
    std::optional<qint64> calls;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.flag("--new-only", request.newOnly,
                    Message::tr("Do not try the rows again that the target has refused"));
        syntax.flag("--dry-run", isDryRun, Message::tr("Show what would be sent, and send nothing"));
        syntax.optional("--calls", calls, 0, 100'000,
                        Message::tr("How many calls of each kind a dry run shows (default: 5)"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        if (!isDryRun) {
            TM_TRY(const Run run, runWithProgress(*workspace, name, request));
            return reportRun(run, session.json);
        }
        TM_TRY(const DryRun plan,
               await(workspace->deliveries().dryRun(name, request, static_cast<int>(calls.value_or(5)))));
        session.json ? printJson(plan.toJson()) : print(plan.text());
        return Exit::Done;
    }
};

struct OutboxStatus {
    QString name;

    void declare(Syntax& syntax) { syntax.strategy(name); }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const Outbox outbox, await(workspace->deliveries().outbox(name)));
        if (outbox.formerAddress)
            printWarning(Message::verbatim(targetMoved(name, *outbox.formerAddress, outbox.address).text()));
        if (session.json) {
            printJson(outbox.toJson());
            return Exit::Done;
        }
        std::vector<QStringList> counts{{Message::tr("Delivery").text(), Message::tr("Rows").text()}};
        for (const auto& [state, rows] : outbox.rows)
            counts.push_back({title(state), countText(rows)});
        printAligned(counts);
        if (!outbox.causes.empty()) {
            std::vector<Column<Cause>> columns = causeColumns();
            columns.insert(columns.begin(), {Message::verbatim("--cause"),
                                             [](const Cause& cause) { return QString::number(cause.id); }});
            print(QString());
            printTable(columns, outbox.causes);
        }
        return Exit::Done;
    }
};

struct Decide {
    Decision decision = Decision::Retry;
    QString name;
    QString row;
    RecordFilter filter;
    bool all = false;
    QString targetId;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.optional("--row", row, Message::tr("The row with exactly this code or id"));
        syntax.optional("--cause", filter.cause, 0, anyNumber,
                        Message::tr("The rows of this cause, as \"outbox status\" numbers it"));
        syntax.optional("--batch", filter.batch, 1, anyNumber, Message::tr("The rows that this run stored or sent"));
        syntax.flag("--all", all, Message::tr("Every row that it applies to"));
        if (decision == Decision::Arrived)
            syntax.optional("--target-id", targetId, Message::tr("The id that the target gave the row"));
    }

    Result<Exit> run(Session& session)
    {
        if (all == (!row.isEmpty() || filter.cause || filter.batch))
            return invalid(Message::tr("Choose rows with --row, --cause or --batch, or else give --all."));
        TM_TRY(Workspace* const workspace, session.workspace());
        if (!row.isEmpty()) {
            TM_TRY(filter.ids, await(workspace->records().named(name, row)));
        }
        // Saying that the target lacks a row takes a look at that row.
        if (decision == Decision::Retry && row.isEmpty() && !filter.cause)
            filter.outputStates = {Output::State::Refused, Output::State::Skipped};
        TM_TRY(const qint64 rows, await(workspace->deliveries().decide(name, decision, filter, targetId)));
        session.json ? printJson(Json::object({{"rows", rows}})) : print(decidedText(decision, rows));
        return Exit::Done;
    }
};

struct ConfirmTarget {
    QString name;
    QString meaning;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.required("WHICH", meaning, Message::tr("same: it has the rows already. new: it needs them all"));
    }

    Result<Exit> run(Session& session) const
    {
        if (meaning != u"same" && meaning != u"new")
            return invalid(Message::tr("\"%1\" is not one of %2").arg(meaning, QString("same, new")));
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_CHECK(await(workspace->deliveries().confirmTarget(name, meaning == u"new" ? NewAddress::NewSystem
                                                                                     : NewAddress::SameSystem)));
        return OutboxStatus{name}.run(session);
    }
};

} // namespace

void addDeliveryCommands(Syntax& program)
{
    program.add<Deliver>("deliver", Message::tr("Send what the target has not yet accepted"));
    Syntax outbox = program.group("outbox", Message::tr("See what a target is owed, and decide about rows"));
    outbox.add<OutboxStatus>("status",
                             Message::tr("Count the rows by state, and those that are held or failed by cause"));
    outbox.add("retry", Message::tr("Let refused or skipped rows go again, and those in doubt that did not arrive"),
               Decide{Decision::Retry});
    outbox.add("skip", Message::tr("Leave rows unsent until they change"), Decide{Decision::Skip});
    outbox.add("resend", Message::tr("Send accepted rows again"), Decide{Decision::Resend});
    outbox.add("arrived", Message::tr("Say that the target has rows that are in doubt"), Decide{Decision::Arrived});
    outbox.add("recreate", Message::tr("Say that the target no longer has rows, so that they are created anew"),
               Decide{Decision::Recreate});
    outbox.add<ConfirmTarget>("target", Message::tr("Say what the target is whose address has changed"));
}

} // namespace tidemark::cli
