#include "app/cli/command.h"
#include "app/cli/commands/record.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/progress.h"
#include "core/probe/pasted_request.h"
#include "core/probe/target_proposals.h"
#include "core/project/credentials/credential_mask.h"
#include "core/service/connection_service.h"
#include "core/service/delivery_service.h"
#include "core/service/probe_service.h"
#include "core/service/project_service.h"
#include "core/service/strategy_service.h"

namespace tidemark::cli {

namespace {

Result<Strategy> strategyNamed(Workspace& workspace, const QString& name)
{
    return await(workspace.strategies().status(name)).map([](const StrategyStatus& status) { return status.strategy; });
}

Result<Exit> saveAndSay(Session& session, Workspace& workspace, const Strategy& strategy)
{
    TM_CHECK(await(workspace.strategies().save(strategy)));
    TM_TRY(const Strategy saved, strategyNamed(workspace, strategy.name));
    TM_TRY(const Project project, await(workspace.project().load()));
    session.json ? printJson(CredentialMask(project).masked(saved.toJson()))
                 : print(Message::tr("Saved \"%1\".").arg(saved.name));
    return Exit::Done;
}

/// Prints them and, with `apply`, saves them.
Result<> settle(Session& session, Workspace& workspace, Strategy strategy, const std::vector<Proposal>& proposals,
                bool apply, Json report)
{
    apply &= !proposals.empty();
    if (apply) {
        Proposal::combined({}, proposals).applyTo(strategy);
        TM_CHECK(await(workspace.strategies().save(strategy)));
    }
    if (session.json) {
        report.set("proposals", Json::arrayOf(proposals, &Proposal::toJson));
        report.set("applied", apply);
        printJson(report);
    } else if (!proposals.empty()) {
        print(apply ? Message::tr("Saved to \"%1\":").arg(strategy.name)
                    : Message::tr("Suggested settings (add --apply to save them):"));
        for (const Proposal& proposal : proposals)
            print("  " + oneLine(proposal.label.text()));
    }
    return {};
}

struct PasteCurl {
    bool isTarget = false;
    QString name;
    QString file;
    QString connectionName;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.required("FILE", file, Message::tr("A file with the curl command; - reads standard input"));
        syntax.optional("--connection", connectionName,
                        Message::tr("The connection to use, or the name of a new one (default: one at that address)"));
    }

    /// A new one has the id 0.
    Result<Connection> connectionFor(const PastedRequest& pasted, const Project& project) const
    {
        const std::vector<Connection> fitting = pasted.connectionsIn(project);
        if (connectionName.isEmpty() && fitting.size() > 1)
            return invalid(Message::tr("Several connections have this address."),
                           Message::tr("Choose one with --connection."));
        const auto chosen =
            connectionName.isEmpty() ? fitting.begin() : std::ranges::find(fitting, connectionName, &Connection::name);
        if (chosen != fitting.end()) {
            if (!pasted.secret().isEmpty())
                printWarning(PastedRequest::keptCredentialsNote(chosen->name));
            return *chosen;
        }
        Connection fresh = pasted.newConnection(project);
        fresh.name = connectionName.isEmpty() ? fresh.name : connectionName;
        return fresh;
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(const PastedRequest pasted, readText(file).and_then(PastedRequest::read));
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const Project project, await(workspace->project().load()));
        TM_TRY(Strategy strategy,
               isTarget || project.findStrategy(name) ? strategyNamed(*workspace, name) : Strategy{.name = name});
        const auto fill = [&](Strategy& filled, const Connection& connection) {
            return isTarget ? pasted.fillTarget(filled, connection, project)
                            : pasted.fillSource(filled, connection, project);
        };
        TM_TRY(Connection connection, connectionFor(pasted, project));
        if (Strategy trial = strategy; connection.id == 0) {
            TM_CHECK(fill(trial, connection));
            const QString wanted = connection.name;
            TM_TRY(connection, await(workspace->connections().add(connection, pasted.secret())));
            if (connection.name != wanted)
                printWarning(
                    Message::tr("\"%1\" has the same address and credentials, so it is used.").arg(connection.name));
        }
        TM_CHECK(fill(strategy, connection));
        for (const Message& warning : isTarget ? std::vector<Message>() : pasted.sourceWarnings())
            printWarning(warning);
        return saveAndSay(session, *workspace, strategy);
    }
};

struct PairFields {
    QString name;
    QString file;
    QString connection;
    QString table;
    QString preset;
    QString form;
    bool apply = false;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.optional("FILE", file, Message::tr("Sample JSON or a curl command (default: ask the target)"));
        syntax.optional("--connection", connection,
                        Message::tr("With --table, --preset or --form: the connection that becomes the target"));
        syntax.optional("--table", table, Message::tr("The table that becomes the target"));
        syntax.optional("--preset", preset, Message::tr("The preset that becomes the target"));
        syntax.optional("--form", form, Message::tr("The Galaxy form that becomes the target"));
        syntax.flag("--apply", apply, Message::tr("Add the paired fields to the strategy"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(Strategy strategy, strategyNamed(*workspace, name));
        for (const auto& [key, value] :
             {std::pair("table", table), std::pair("preset", preset), std::pair("form", form)}) {
            if (!value.isEmpty())
                strategy.target = TargetDefinition(Json::object(
                    {{"connection", connection.isEmpty() ? strategy.target.connection() : connection}, {key, value}}));
        }
        TM_TRY(const QString sample, file.isEmpty() ? QString() : readText(file));
        TM_TRY(FieldPairs paired, await(workspace->probes().pairFields(strategy, sample)));
        paired.noteMapped(strategy.fields);
        if (apply) {
            paired.applyTo(strategy);
            TM_CHECK(await(workspace->strategies().save(strategy)));
        }
        printList(session.json, "fields", FieldPairs::columns(), paired.pairs);
        if (!session.json)
            print(apply ? Message::tr("Saved \"%1\".").arg(name)
                        : Message::tr("Add --apply to save the paired fields."));
        return Exit::Done;
    }
};

struct TestTarget {
    QString name;
    QString codeOrId;
    bool apply = false;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.required("CODE", codeOrId, Message::tr("The record's code, or its ID at the source or in the target"));
        syntax.flag("--apply", apply, Message::tr("Save the suggested settings to the strategy"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const qint64 id, onlyRecordNamed(*workspace, name, codeOrId));
        const Watch watch(*workspace);
        TM_TRY(const SingleSend sent, await(workspace->deliveries().sendNow(name, id, RunTrigger::Kind::Test)));
        TM_TRY(const Strategy strategy, strategyNamed(*workspace, name));
        if (!session.json)
            print(
                (sent.request ? sent.request->requestText() + "\n\n" + sent.request->replyText() + "\n\n" : QString()) +
                sent.sentence().text());
        TM_CHECK(settle(session, *workspace, strategy, guessTargetSettings(sent, strategy), apply, sent.toJson()));
        return sent.hasArrived() ? Exit::Done : Exit::NeedsPerson;
    }
};

struct TestReadBack {
    QString name;
    QString path;
    bool apply = false;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.optional("--path", path,
                        Message::tr("The list's path (default: that of target.list, or else the target's)"));
        syntax.flag("--apply", apply, Message::tr("Save the suggested settings to the strategy"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const Strategy strategy, strategyNamed(*workspace, name));
        TM_TRY(const Project project, await(workspace->project().load()));
        TM_TRY(Strategy draft, readBackDraft(strategy, project));
        if (!path.isEmpty())
            draft.source.set("path", path);
        const Watch watch(*workspace);
        TM_TRY(const Preview preview, await(workspace->probes().testAndTryPaging(draft)));
        if (!session.json) {
            for (const SentCall& call : preview.calls)
                print(call.requestText() + u'\n' + call.outcome().text());
            print(preview.summary());
        }
        if (!preview.note.isEmpty())
            printWarning(preview.note);
        std::vector<Proposal> proposals;
        for (const Proposal& proposal : preview.proposals)
            proposals.push_back(forTargetList(proposal, draft));
        TM_CHECK(settle(session, *workspace, strategy, proposals, apply, preview.toJson()));
        if (preview.error && proposals.empty())
            return fail(*preview.error);
        return Exit::Done;
    }
};

struct CopyTarget {
    QString name;
    QString from;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.required("FROM", from, Message::tr("The strategy that has the target"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(Strategy strategy, strategyNamed(*workspace, name));
        TM_TRY(const Strategy other, strategyNamed(*workspace, from));
        if (!other.delivers())
            return invalid(Message::tr("\"%1\" has no target.").arg(from));
        strategy.copyTargetFrom(other);
        return saveAndSay(session, *workspace, strategy);
    }
};

} // namespace

void addSourceCommands(Syntax& program)
{
    Syntax source = program.group("source", Message::tr("Set up a strategy's source"));
    source.add("curl", Message::tr("Take the request from a curl command; its credentials go to the keychain"),
               PasteCurl{false});
}

void addTargetCommands(Syntax& program)
{
    Syntax target = program.group("target", Message::tr("Set up and test a strategy's target"));
    target.add("curl", Message::tr("Take the request from a curl command; its credentials go to the keychain"),
               PasteCurl{true});
    target.add<PairFields>("fields", Message::tr("List the target's fields, each with a suggested source field"));
    target.add<TestTarget>("test", Message::tr("Really send one record, show the response and suggest settings"));
    target.add<TestReadBack>("read-back",
                             Message::tr("Read one or two pages of the target's list, and suggest settings"));
    target.add<CopyTarget>("copy", Message::tr("Copy the target of another strategy"));
}

} // namespace tidemark::cli
