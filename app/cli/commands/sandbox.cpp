#include "app/cli/command.h"
#include "app/cli/commands/sandbox_options.h"
#include "core/base/output_path.h"
#include "core/platform/interrupt.h"
#include "core/platform/process.h"
#include "core/project/project.h"

#include <QEventLoop>

namespace tidemark::cli {
namespace {

struct Serve {
    SandboxOptions shared;
    std::optional<qint64> port;
    QString projectFile;
    bool quiet = false;

    void declare(Syntax& syntax)
    {
        shared.declare(syntax);
        syntax.optional("--port", port, 1, 65'535, Message::tr("The port on 127.0.0.1 (default: any free port)"));
        syntax.optional("--project", projectFile, Message::tr("Write a project file that reads from this sandbox"));
        syntax.flag("--quiet-ledger", quiet, Message::tr("Do not simulate continuous edits"));
    }

    Result<Exit> run(Session& session) const
    {
        sandbox::Options options = shared.ledger();
        options.port = static_cast<quint16>(port.value_or(0));
        if (quiet)
            options.editEvery = 0ms;
        TM_TRY(const std::unique_ptr<sandbox::Sandbox> sandbox, sandbox::Sandbox::start(options));
        shared.switchFaultsOn(*sandbox);
        if (!projectFile.isEmpty())
            TM_CHECK(writeOutputFile(projectFile, sandbox->project().toUtf8(Json::Layout::Indented)));

        QEventLoop loop;
        const platform::InterruptHandler interrupt([&] { loop.quit(); });
        TM_CHECK(announce(*sandbox, session.json));
        loop.exec();
        return Exit::Done;
    }

    /// These secrets are made from the seed, and open nothing but the sandbox.
    static Result<> announce(const sandbox::Sandbox& sandbox, bool json)
    {
        TM_TRY(const Project project, Project::fromJson(sandbox.project()));
        Json variables = Json::object();
        for (const Connection& connection : project.connections)
            variables.set(connection.secretVariable(), QString::fromLatin1(sandbox.secret(connection.name).reveal()));
        if (json) {
            printJson(Json::object({{"url", sandbox.url()}, {"environment", variables}}));
        } else {
            print(Message::tr("# The sandbox is running at %1. Press Ctrl+C to stop it.").arg(sandbox.url()));
            const QString assignment =
                platform::thisSystem == platform::System::Windows ? "$env:%1='%2'" : "export %1=%2";
            for (const Json::Member& variable : variables.members())
                print(assignment.arg(variable.key, variable.value.text()));
            print(Message::tr("# Other settings for each connection:"));
            for (const Connection& connection : project.connections)
                print("# " + connection.toJson().plainText());
        }
        return flushOutput();
    }
};

} // namespace

void addSandboxCommand(Syntax& program)
{
    program.add<Serve>("sandbox", Message::tr("Run mock sources and a mock target on the loopback address"));
}

} // namespace tidemark::cli
