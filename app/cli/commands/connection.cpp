#include "app/cli/command.h"
#include "app/cli/input.h"
#include "core/service/connection_service.h"
#include "core/service/strategy_service.h"

namespace tidemark::cli {
namespace {

struct OnConnection {
    QString name;

    void declare(Syntax& syntax) { syntax.required("CONNECTION", name, Message::tr("The connection")); }
};

struct SetSecret : OnConnection {
    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        ConnectionService& connections = workspace->connections();
        TM_TRY(const Connection connection, await(connections.find(name)));
        TM_CHECK(await(
            connections.setSecret(name, readSecret(Message::tr("Type the secret and press Enter; it is not shown.")))));
        session.json ? printJson(Json::object({{"connection", name}}))
                     : print(Message::tr("The secret of \"%1\" is in the keychain.").arg(name));
        if (connections.hasSecretInEnvironment(connection))
            printWarning(Message::tr("%1 is set and overrides the keychain.").arg(connection.secretVariable()));
        return Exit::Done;
    }
};

struct SetSecretVariable {
    QString secretName;

    void declare(Syntax& syntax)
    {
        syntax.required("SECRET", secretName, Message::tr("The name in the variable's \"secret\" setting"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_CHECK(await(workspace->strategies().setSecretVariable(
            secretName, readSecret(Message::tr("Type the secret and press Enter; it is not shown.")))));
        session.json ? printJson(Json::object({{"secret", secretName}}))
                     : print(Message::tr("%1 is in the keychain.").arg(secretName));
        return Exit::Done;
    }
};

struct TestConnection : OnConnection {
    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const Connection connection, await(workspace->connections().find(name)));
        TM_TRY(const ConnectionCheck check, await(workspace->connections().test(connection)));
        if (session.json) {
            printJson(check.toJson());
        } else {
            for (const ConnectionCheck::Step step : check.passed)
                print(Message::tr("ok      %1").arg(title(step)));
            print(check.failed ? Message::tr("FAILED  %1").arg(title(*check.failed)) : check.summary);
        }
        if (check.failed)
            return fail(check.error);
        return Exit::Done;
    }
};

struct ConfirmConnection : OnConnection {
    QString meaning;

    void declare(Syntax& syntax)
    {
        OnConnection::declare(syntax);
        syntax.required(
            "WHICH", meaning,
            Message::tr("same: it is the same system. new: it is a different system, and its strategies are reset"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(const MoveAnswer answer, moveAnswerNamed(meaning));
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const Confirmed confirmed, await(workspace->connections().confirm(name, answer)));
        session.json ? printJson(confirmed.toJson()) : print(confirmed.text());
        return Exit::Done;
    }
};

struct RemoveConnection : OnConnection {
    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_CHECK(await(workspace->connections().remove(name)));
        session.json ? printJson(Json::object({{"removed", name}})) : print(Message::tr("Removed \"%1\".").arg(name));
        return Exit::Done;
    }
};

} // namespace

void addConnectionCommands(Syntax& program)
{
    Syntax secret = program.group("secret", Message::tr("Store secrets in the system keychain"));
    secret.add<SetSecret>("set", Message::tr("Read a connection's secret from standard input"));
    secret.add<SetSecretVariable>("variable", Message::tr("Read a secret variable's value from standard input"));
    addMoveCredentialsCommand(secret);
    Syntax connection = program.group("connection", Message::tr("Test, confirm or remove a connection"));
    connection.add<TestConnection>(
        "test", Message::tr("Sign in and read one row; show the ledger name or the step that failed"));
    connection.add<ConfirmConnection>(
        "confirm", Message::tr("Confirm a changed address, ledger or tenant, and allow the secret to be sent there"));
    connection.add<RemoveConnection>("remove", Message::tr("Remove an unused connection and its secret"));
}

} // namespace tidemark::cli
