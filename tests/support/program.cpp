#include "tests/support/program.h"

#include "core/base/files.h"
#include "core/base/json_parser.h"
#include "tests/support/test.h"

#include <QDir>

namespace tidemark::test {

Json Program::Outcome::json() const
{
    return must(parseJson(out));
}

Program::Program(const sandbox::Sandbox& sandbox, QString workspaceName) : m_workspaceName(std::move(workspaceName))
{
    environment.insert(isWindows ? "LOCALAPPDATA" : "HOME", m_folder.path());
    environment.insert("TEMP", QDir::tempPath());
    environment.insert("LANGUAGE", "en");
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("TZ", "America/Los_Angeles");
    environment.insert("TSAN_OPTIONS", qEnvironmentVariable("TSAN_OPTIONS"));
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + m_folder.filePath("no-bus"));
    for (const QString connection : {"erp", "crm", "galaxy", "cloud"})
        environment.insert("TIDEMARK_SECRET_" + connection.toUpper(), sandbox.secret(connection).reveal());
    if (const Outcome imported = run({"import", file("project.json", sandbox.project().toUtf8())}); imported.exit != 0)
        abandon(imported.err);
}

std::unique_ptr<QProcess> Program::start(const QStringList& arguments, const QString& shell)
{
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environment);
    const QString program = QCoreApplication::applicationDirPath() + "/tidemark";
    const QStringList all = (namesWorkspace ? QStringList{"--workspace", folder()} : QStringList()) + arguments;
    if (shell.isEmpty())
        process->start(program, all);
    else
        process->start("/bin/sh", QStringList{"-c", shell + R"( && exec "$0" "$@")", program} + all);
    return process;
}

Program::Outcome Program::finish(QProcess& process)
{
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

QString Program::file(const QString& name, const QByteArray& content) const
{
    must(writeFile(m_folder.filePath(name), content));
    return m_folder.filePath(name);
}

void Program::oweADelivery(const sandbox::Sandbox& sandbox)
{
    Json project = sandbox.project();
    project.set("strategies", Json::arrayOf(project["strategies"].items(), [](const Json& one) {
                    return one.merged(Json::object({{"deliver_after_pull", true}}));
                }));
    for (const QStringList& command : {QStringList{"import", file("owing.json", project.toUtf8())},
                                       {"init", "crm-customer"},
                                       {"enable", "crm-customer"},
                                       {"pull", "crm-customer"}}) {
        if (const Outcome outcome = run(command); outcome.exit != 0)
            abandon(outcome.err);
    }
}

} // namespace tidemark::test
