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
        syntax.flag("--new-only", request.newOnly,
                    Message::tr("Do not try the rows again that the target has refused"));
        syntax.optional("--confirm", confirmed, 0, anyNumber,
                        Message::tr("Send the rows that the change brake holds too, if they are exactly this many"));
        syntax.optional("--plan", planId,
                        Message::tr("With --confirm: only if they are still those of the plan with this id"));
        syntax.flag("--dry-run", isDryRun, Message::tr("Show what would be sent, and send nothing"));
        syntax.optional("--calls", calls, 0, 100'000,
                        Message::tr("How many calls of each kind a dry run shows (default: 5)"));
    }

    Result<Exit> run(Session& session)
    {
        if (!confirmed && !planId.isEmpty())
            return invalid(Message::tr("--plan needs --confirm, with the plan's count."));
        if (confirmed)
            request.approval = {*confirmed, planId};
        TM_TRY(Workspace* const workspace, session.workspace());
        if (isDryRun && confirmed)
            return invalid(Message::tr("A dry run approves nothing. \"tidemark outbox plan\" shows what is held."));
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
            print(Message::tr("To take the edit back: tidemark %1 restore %2 %3")
                      .arg(QString(isOfDictionary ? "dictionary" : "strategy"), line.editedName,
                           line.risk.edit->version - 1));
        }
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
                     : print(Message::tr("Resumed %Ln request(s). The next delivery tries each with one call.", nullptr,
                                         resumed));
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
        if (decision == Decision::Retry && row.isEmpty() && !filter.cause) {
            filter.outputStates = {Output::State::Refused, Output::State::Skipped};
            TM_TRY(const Outbox outbox, await(workspace->deliveries().outbox(name)));
            if (outbox.count(Output::State::InDoubt) > 0)
                printNote(
                    Message::tr("Rows in doubt may have arrived, so they go again only by --row or --cause.").text());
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
        syntax.required("WHICH", meaning, Message::tr("same: it has the rows already. new: it needs them all"));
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
    program.add<Deliver>("deliver", Message::tr("Send what the target has not yet accepted"));
    Syntax outbox = program.group("outbox", Message::tr("See what a target is owed, and decide about rows"));
    outbox.add<OutboxStatus>("status",
                             Message::tr("Count the rows by state, and those that are held or failed by cause"));
    outbox.add<OutboxPlan>("plan", Message::tr("Show what the change brake holds, with causes and sample rows"));
    outbox.add<Resume>("resume", Message::tr("Try the requests again that a reply has stopped"));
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
