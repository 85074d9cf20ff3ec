#include "app/cli/command.h"
#include "app/cli/input.h"
#include "core/base/files.h"
#include "core/report/maintenance_columns.h"
#include "core/service/connection_service.h"
#include "core/service/project_service.h"

namespace tidemark::cli {
namespace {

void printDefinition(const qeasy::Import& definition)
{
    using qeasy::Note;
    print(definition.heading());
    printTable<Note>({{Message::tr("Outcome"), [](const Note& note) { return note.outcomeText().text(); }},
                      {Message::tr("Key"), &Note::place},
                      {Message::tr("Note"), [](const Note& note) { return note.what.text(); }}},
                     definition.notes);
    print(QString());
}

Result<> askForSecrets(ProjectService& project)
{
    TM_TRY(const std::vector<MissingSecret> all, await(project.missingSecrets()));
    for (const MissingSecret& missing : all) {
        const Secret secret = readSecret(Message::tr("%1 (leave empty to enter it later):").arg(missing.title));
        if (!secret.isEmpty())
            TM_CHECK(await(project.supply({{missing, secret}})));
    }
    return {};
}

/// The options that say what each connection of a project leads to.
struct LedgerOptions {
    QStringList assignments;

    void declare(Syntax& syntax)
    {
        syntax.repeated(
            "--set", assignments,
            Message::tr("CONNECTION.KEY=VALUE, such as erp.instance_id=123, for another ledger. Its address and "
                        "ledger are not taken over. May be repeated"));
    }

    /// One for each connection that is named.
    Result<std::vector<LedgerChoice>> choicesFor(const std::vector<Connection>& connections) const
    {
        std::vector<LedgerChoice> choices;
        QStringList left = assignments;
        for (const Connection& connection : connections) {
            QStringList own;
            for (const QString& assignment : assignments) {
                if (assignment.startsWith(connection.name + u'.') && assignment.contains(u'=') &&
                    left.removeOne(assignment))
                    own.append(assignment.mid(connection.name.size() + 1));
            }
            if (own.isEmpty())
                continue;
            TM_TRY(choices.emplace_back().connection, withSettings(withoutLedger(connection), own));
        }
        if (!left.isEmpty())
            return invalid(Message::tr("\"%1\" does not set a key of one of the project's connections.")
                               .arg(left.front().section(u'=', 0, 0)));
        return choices;
    }
};

struct ImportProject {
    LedgerOptions ledgers;
    QString file;
    ImportOptions options;
    bool asksForSecrets = false;

    void declare(Syntax& syntax)
    {
        syntax.required("FILE", file, Message::tr("A project file or Qeasy definitions; - reads standard input"));
        syntax.optional("--connection", options.connection,
                        Message::tr("The connection for a Qeasy definition, if several match"));
        syntax.optional("--target-connection", options.targetConnection,
                        Message::tr("The connection that a Qeasy definition's target writes to"));
        syntax.optional("--name", options.name,
                        Message::tr("The name of the strategy created from a Qeasy definition"));
        syntax.flag("--dry-run", options.dryRun, Message::tr("Check and report without saving"));
        syntax.flag("--ask-secrets", asksForSecrets, Message::tr("Then read each missing secret from standard input"));
        ledgers.declare(syntax);
    }

    Result<> chooseLedgers(Workspace& workspace)
    {
        TM_TRY(const Json json, readJsonFile(file));
        TM_TRY(const Project known, await(workspace.project().load()));
        TM_TRY(const Project project, Project::fromJson(json, known.recipes));
        TM_TRY(options.ledgers, ledgers.choicesFor(project.connections));
        return {};
    }

    Result<Exit> run(Session& session)
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        if (!ledgers.assignments.isEmpty())
            TM_CHECK(chooseLedgers(*workspace));
        TM_TRY(const ImportReport report, await(workspace->project().importFile(file, options)));
        if (session.json) {
            printJson(Json::object({{"connections", report.connections},
                                    {"dictionaries", report.dictionaries},
                                    {"strategies", report.strategies},
                                    {"dry_run", report.dryRun},
                                    {"definitions", Json::arrayOf(report.definitions, &qeasy::Import::toJson)},
                                    {"changes", Json::arrayOf(report.changes, &ProjectChange::toJson)},
                                    {"next_steps", Json::arrayOf(report.nextSteps, &Message::text)},
                                    {"warnings", Json::arrayOf(report.warnings, &Message::text)}}));
        } else {
            for (const qeasy::Import& definition : report.definitions)
                printDefinition(definition);
            std::vector<ProjectChange> changes = report.changes;
            std::erase_if(changes, [&](const ProjectChange& change) {
                return !report.dryRun && change.effect != ProjectChange::Effect::Changed;
            });
            if (!changes.empty() && report.definitions.empty())
                printTable(projectChangeColumns(), changes);
            for (const auto& [connection, wasKnown] : report.ledgers) {
                if (!wasKnown)
                    print(Message::tr("\"%1\" leads to %2").arg(connection.name, ledgerText(connection)));
            }
            print(report.summary());
            for (const Message& step : report.nextSteps)
                print(step);
        }
        for (const Message& warning : report.warnings)
            printWarning(warning);
        if (asksForSecrets && !report.dryRun)
            TM_CHECK(askForSecrets(workspace->project()));
        return Exit::Done;
    }
};

struct ExportProject {
    QString strategy;

    void declare(Syntax& syntax)
    {
        syntax.optional("NAME", strategy, Message::tr("One strategy and its dependencies (default: all)"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const QByteArray text, await(workspace->project().exportText(strategy)));
        printBytes(text);
        TM_TRY(const std::vector<TypedCredential> typed, await(workspace->project().typedCredentials()));
        if (!typed.empty()) {
            printWarning(Message::tr("%1 In the file, each one is replaced by a secret variable. %2")
                             .arg(typedCredentialsFinding(typed), typedCredentialsAdvice()));
        }
        return Exit::Done;
    }
};

struct CopyProject {
    QString name;
    LedgerOptions ledgers;
    QStringList unchanged;

    void declare(Syntax& syntax)
    {
        syntax.required("WORKSPACE", name, Message::tr("A name, or a folder path that contains /"));
        ledgers.declare(syntax);
        syntax.repeated("--same", unchanged,
                        Message::tr("A connection that leads to the same system in the copy. May be repeated"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const Project project, await(workspace->project().load()));
        TM_TRY(std::vector<LedgerChoice> choices, ledgers.choicesFor(project.connections));
        for (const QString& connection : unchanged) {
            TM_TRY(choices.emplace_back().connection, await(workspace->connections().find(connection)));
        }
        TM_TRY(const ProjectCopy copy, await(workspace->project().copyTo(name, choices)).map_error([](Error error) {
            if (error.advice.isEmpty())
                error.advice = Message::tr("Name each connection once, with --set or --same.");
            return error;
        }));
        if (session.json)
            printJson(
                Json::object({{"folder", copy.folder}, {"warnings", Json::arrayOf(copy.warnings, &Message::text)}}));
        else
            print(Message::tr("Copied the definitions to %1. Enter its secrets, then run each full init.")
                      .arg(copy.folder));
        for (const Message& warning : copy.warnings)
            printWarning(warning);
        return Exit::Done;
    }
};

struct MoveCredentials {
    bool dryRun = false;

    void declare(Syntax& syntax) { syntax.flag("--dry-run", dryRun, Message::tr("Check and report without saving")); }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        ProjectService& project = workspace->project();
        TM_TRY(const std::vector<TypedCredential> credentials,
               await(dryRun ? project.typedCredentials() : project.moveCredentials()));
        if (session.json || !credentials.empty())
            printList(session.json, "credentials", typedCredentialColumns(), credentials);
        if (!session.json && (!dryRun || credentials.empty()))
            print(movedCredentialsSentence(credentials));
        return Exit::Done;
    }
};

} // namespace

void addProjectCommands(Syntax& program)
{
    program.add<ImportProject>(
        "import", Message::tr("Import a project file or a Qeasy definition; any error cancels the import"));
    program.add<ExportProject>("export", Message::tr("Print the project file, without secrets"));
    program.add<CopyProject>(
        "copy-project", Message::tr("Copy the definitions into a new workspace for another ledger, without records"));
}

void addMoveCredentialsCommand(Syntax& secret)
{
    secret.add<MoveCredentials>("move", Message::tr("Move plain-text credentials from definitions to the keychain"));
}

} // namespace tidemark::cli
