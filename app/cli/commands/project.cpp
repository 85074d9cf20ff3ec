#include "app/cli/command.h"
#include "app/cli/input.h"
#include "core/report/maintenance_columns.h"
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

struct ImportProject {
    QString file;
    ImportOptions options;
    bool asksForSecrets = false;

    void declare(Syntax& syntax)
    {
        syntax.required("FILE", file, Message::tr("A project file or Qeasy definitions; - reads standard input"));
        syntax.optional("--connection", options.connection,
                        Message::tr("The connection for a Qeasy definition, if several match"));
        syntax.optional("--target-connection", options.targetConnection,
                        Message::tr("The REST connection that a Qeasy definition's target writes to"));
        syntax.optional("--name", options.name,
                        Message::tr("The name of the strategy created from a Qeasy definition"));
        syntax.flag("--dry-run", options.dryRun, Message::tr("Check and report without saving"));
        syntax.flag("--ask-secrets", asksForSecrets, Message::tr("Then read each missing secret from standard input"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const ImportReport report, await(workspace->project().importFile(file, options)));
        if (session.json) {
            printJson(Json::object({{"connections", report.connections},
                                    {"dictionaries", report.dictionaries},
                                    {"strategies", report.strategies},
                                    {"dry_run", report.dryRun},
                                    {"definitions", Json::arrayOf(report.definitions, &qeasy::Import::toJson)},
                                    {"changes", Json::arrayOf(report.changes, &ProjectChange::toJson)},
                                    {"warnings", Json::arrayOf(report.warnings, &Message::text)}}));
        } else {
            for (const qeasy::Import& definition : report.definitions)
                printDefinition(definition);
            if (report.dryRun && report.definitions.empty())
                printTable(projectChangeColumns(), report.changes);
            print(report.summary());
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
}

void addMoveCredentialsCommand(Syntax& secret)
{
    secret.add<MoveCredentials>("move", Message::tr("Move plain-text credentials from definitions to the keychain"));
}

} // namespace tidemark::cli
