#include "app/cli/command.h"
#include "app/cli/progress.h"
#include "core/report/delivery_columns.h"
#include "core/service/delivery_service.h"
#include "core/service/record_service.h"

namespace tidemark::cli {
namespace {

struct Deliver {
    QString name;
    RunRequest request{RunKind::Deliver};
    std::optional<qint64> confirmed;
    QString planId;
    bool isDryRun = false;
    std::optional<qint64> calls;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.flag("--new-only", request.newOnly, Message::tr("Do not retry rows that the target refused"));
        syntax.optional(
            "--confirm", confirmed, 0, anyNumber,
            Message::tr("Also send the rows blocked by the change brake, if their count equals this number"));
        syntax.optional("--plan", planId,
                        Message::tr("With --confirm: send only if the rows still match the plan with this ID"));
        syntax.flag("--dry-run", isDryRun, Message::tr("Show what would be sent, and send nothing"));
        syntax.optional("--calls", calls, 0, 100'000,
                        Message::tr("The number of requests of each kind that a dry run shows (default: 5)"));
    }

    Result<Exit> run(Session& session)
    {
        if (!confirmed && !planId.isEmpty())
            return invalid(Message::tr("--plan requires --confirm with the plan's row count."));
        if (confirmed)
            request.approval = {*confirmed, planId};
        TM_TRY(Workspace* const workspace, session.workspace());
        if (isDryRun && confirmed)
            return invalid(Message::tr(
                "A dry run cannot approve changes. Run \"tidemark outbox plan\" to see the blocked changes."));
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
        if (outbox.move)
            printWarning(Message::verbatim(outbox.move->error().text()));
        for (const Error& stop : outbox.stops)
            printWarning(Message::verbatim(stop.text()));
        if (!outbox.revived.empty())
            printWarning(revivedRowsWarning(std::ssize(outbox.revived)));
        if (!outbox.plan.isEmpty())
            printWarning(Message::tr("%1 %2").arg(outbox.plan.summary(), planHint(name)));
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

struct OutboxPlan {
    QString name;

    void declare(Syntax& syntax) { syntax.strategy(name); }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const Outbox outbox, await(workspace->deliveries().outbox(name)));
        session.json ? printJson(outbox.plan.toJson()) : show(outbox.plan);
        return Exit::Done;
    }

    void show(const BrakePlan& plan) const
    {
        print(plan.summary());
        for (const BrakePlan::Line& line : plan.lines) {
            print(QString());
            printTable(planLineColumns(), std::vector{line});
            printTable(planSampleColumns(), line.samples);
            if (!line.canBeTakenBack())
                continue;
            const bool isOfDictionary = line.risk.edit->kind == DefinitionEdit::Kind::Dictionary;
            print(Message::tr("To undo the edit: tidemark %1 restore %2 %3")
                      .arg(QString(isOfDictionary ? "dictionary" : "strategy"), line.editedName,
                           line.risk.edit->version - 1));
        }
        if (plan.barrier.unsure && plan.barrier.unsure != Unsure::Unread)
            print(u'\n' + Message::tr("To link the rows that the target has: tidemark adopt %1").arg(name).text());
        if (plan.canBeApproved())
            print(u'\n' + Message::tr("To approve it: tidemark deliver %1 --confirm %2 --plan %3")
                              .arg(name, plan.rows, plan.id)
                              .text());
    }
};

struct Resume {
    QString name;

    void declare(Syntax& syntax) { syntax.strategy(name); }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const qint64 resumed, await(workspace->deliveries().resume(name)));
        session.json ? printJson(Json::object({{"resumed", resumed}}))
                     : print(Message::tr("Resumed %Ln request(s). The next delivery tests each with one call.", nullptr,
                                         resumed));
        return Exit::Done;
    }
};

struct ConfirmEnabled {
    QString name;

    void declare(Syntax& syntax) { syntax.strategy(name); }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const qint64 rows, await(workspace->deliveries().confirmEnabled(name)));
        session.json ? printJson(Json::object({{"rows", rows}}))
                     : print(Message::tr("%Ln row(s) now count as enabled in the target.", nullptr, rows));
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
        syntax.optional("--row", row, Message::tr("The row with exactly this code or ID"));
        syntax.optional("--cause", filter.cause, 0, anyNumber,
                        Message::tr("The rows with this cause number in \"outbox status\""));
        syntax.optional("--batch", filter.batch, 1, anyNumber, Message::tr("The rows that this run stored or sent"));
        syntax.flag("--all", all, Message::tr("All applicable rows"));
        if (decision == Decision::Arrived)
            syntax.optional("--target-id", targetId, Message::tr("The ID that the target assigned to the row"));
    }

    Result<Exit> run(Session& session)
    {
        if (all == (!row.isEmpty() || filter.cause || filter.batch))
            return invalid(Message::tr("Select rows with --row, --cause or --batch, or use --all."));
        TM_TRY(Workspace* const workspace, session.workspace());
        if (!row.isEmpty()) {
            TM_TRY(filter.ids, await(workspace->records().named(name, row)));
        }
        // Saying that the target lacks a row takes a look at that row.
        if (decision == Decision::Retry && row.isEmpty() && !filter.cause) {
            filter.outputStates = {Output::State::Refused, Output::State::Skipped};
            TM_TRY(const Outbox outbox, await(workspace->deliveries().outbox(name)));
            if (outbox.count(Output::State::InDoubt) > 0)
                printNote(
                    Message::tr(
                        "Rows in doubt may already be in the target. To retry them, select them with --row or --cause.")
                        .text());
        }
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
        syntax.required("WHICH", meaning,
                        Message::tr("same: the target already has the rows. new: all rows must be sent again"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(const MoveAnswer answer, moveAnswerNamed(meaning));
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const Confirmed confirmed, await(workspace->deliveries().confirmTarget(name, answer)));
        printNote(confirmed.text());
        return OutboxStatus{name}.run(session);
    }
};

} // namespace

void addDeliveryCommands(Syntax& program)
{
    program.add<Deliver>("deliver", Message::tr("Send pending rows to the target"));
    Syntax outbox = program.group("outbox", Message::tr("View the outbox, and retry, skip or resend rows"));
    outbox.add<OutboxStatus>("status", Message::tr("Count rows by state, and held or failed rows by cause"));
    outbox.add<OutboxPlan>("plan",
                           Message::tr("Show the changes blocked by the change brake, with causes and sample rows"));
    outbox.add<Resume>("resume", Message::tr("Resume requests that were stopped by an unexpected response"));
    outbox.add("retry", Message::tr("Retry refused or skipped rows, and rows in doubt that did not arrive"),
               Decide{Decision::Retry});
    outbox.add("skip", Message::tr("Skip rows until they change"), Decide{Decision::Skip});
    outbox.add("resend", Message::tr("Send accepted rows again"), Decide{Decision::Resend});
    outbox.add("arrived", Message::tr("Confirm that rows in doubt arrived in the target"), Decide{Decision::Arrived});
    outbox.add("recreate", Message::tr("Mark rows as missing from the target, so that they are created again"),
               Decide{Decision::Recreate});
    outbox.add("reopen", Message::tr("Allow changes that wait to reopen their audited records in Kingdee"),
               Decide{Decision::Reopen});
    outbox.add<ConfirmEnabled>("enabled",
                               Message::tr("Confirm that rows which are wanted again are enabled in the target"));
    outbox.add<ConfirmTarget>("target",
                              Message::tr("Confirm whether a target with a changed address is the same or a new one"));
}

} // namespace tidemark::cli
