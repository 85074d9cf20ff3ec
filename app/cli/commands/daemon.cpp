#include "app/cli/command.h"
#include "core/base/log.h"
#include "core/platform/interrupt.h"
#include "core/report/scheduling_columns.h"
#include "core/scheduling/scheduler.h"
#include "core/service/registry.h"
#include "core/service/strategy_service.h"
#include "core/service/windows_service.h"
#include "core/service/workspace_manager.h"

#include <QDir>

namespace tidemark::cli {
namespace {

using LineSink = std::function<void(const QString&)>;

QString daemonLine(const QString& workspace, const QString& text)
{
    return oneLine(localText(systemClock().now()) + " [" + workspace + "] " + text);
}

struct Daemon {
    QString metricsAddress;
    bool once = false;
    bool isService = false;

    void declare(Syntax& syntax)
    {
        syntax.optional("--metrics", metricsAddress,
                        Message::tr("Serve Prometheus metrics on this loopback PORT, or on HOST:PORT"));
        syntax.flag("--once", once, Message::tr("Run the jobs that are due in one workspace, then exit"));
        syntax.flag("--service", isService, Message::tr("Only for Windows to pass, when it starts the service"));
    }

    static Result<Exit> runOnce(Session& session)
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        const platform::InterruptHandler interrupt([workspace] { workspace->requestStop(); });
        TM_CHECK(workspace->scheduler().runWhatIsDue(
            [workspace](const Message& line) { printNote(daemonLine(workspace->name(), line.text())); }));
        return Exit::Done;
    }

    Result<> keepRunning(const Session& session, const LineSink& say, const std::function<void()>& started) const
    {
        QEventLoop loop;
        const platform::InterruptHandler interrupt([&loop] { loop.quit(); });
        WorkspaceManager manager(SchedulerInfo::Program::Daemon);
        QObject::connect(&manager, &WorkspaceManager::said,
                         [say](const QString& workspace, const QString& text) { say(daemonLine(workspace, text)); });
        std::optional<MetricsServer> metrics;
        if (!metricsAddress.isEmpty()) {
            TM_TRY(const QString url,
                   metrics.emplace([&manager] { return metricsText(manager.statuses()); }).listen(metricsAddress));
            say(Message::tr("Metrics are at %1").arg(url).text());
        }
        // Before the workspaces are opened, since upgrading a large hub takes longer than Windows waits.
        started();
        if (session.folder.isEmpty())
            manager.followRegistry();
        else
            TM_CHECK(manager.open(session.folder));
        if (manager.workspaces().empty()) {
            const Message none =
                Message::tr("There is no workspace to schedule yet. Register one with \"tidemark workspace add\".");
            say(Message::tr("warning: %1").arg(none).text());
        }
        loop.exec();
        return {};
    }

    /// A service has nowhere to print to.
    Result<> runAsService(const Session& session) const
    {
        const LogFile log(windows_service::logFolder());
        return windows_service::run([&](const std::function<void()>& started) {
            const Result<> outcome = keepRunning(session, std::bind_front(&LogFile::append, &log), started);
            log.append(
                daemonLine("service", outcome ? Message::tr("Stopped.").text() : outcome.error().text().simplified()));
            return static_cast<int>(outcome ? Exit::Done : exitFor(outcome.error()));
        });
    }

    Result<Exit> run(Session& session) const
    {
        if (once)
            return runOnce(session);
        TM_CHECK(isService ? runAsService(session) : keepRunning(session, printNote, [] {}));
        return Exit::Done;
    }
};

struct ListWorkspaces {
    void declare(Syntax& /*syntax*/) {}

    Result<Exit> run(Session& session) const
    {
        TM_TRY(const QStringList folders, registry::folders());
        const auto nameOfFolder = [](const QString& folder) { return QDir(folder).dirName(); };
        if (session.json) {
            printJson(Json::object({{"workspaces", Json::arrayOf(folders, [&](const QString& folder) {
                                         return Json::object({{"name", nameOfFolder(folder)}, {"folder", folder}});
                                     })}}));
        } else {
            printTable<QString>({{Message::tr("Workspace"), nameOfFolder}, {Message::tr("Folder"), std::identity()}},
                                {folders.begin(), folders.end()});
        }
        return Exit::Done;
    }
};

struct WorkspaceHealth {
    void declare(Syntax& /*syntax*/) {}

    Result<Exit> run(Session& session) const
    {
        TM_TRY(const QStringList folders, registry::folders());
        std::vector<NamedStatus> all;
        for (const QString& folder : folders) {
            const auto status = registry::openExisting(folder).and_then(
                [](const std::unique_ptr<Workspace>& workspace) { return await(workspace->strategies().overall()); });
            all.push_back({QDir(folder).dirName(), status, folder});
        }
        const auto toJson = [](const NamedStatus& one) {
            return Json::object({{"name", one.workspace},
                                 {"folder", one.folder},
                                 {"needs_a_person", Json::arrayOf(needsOf(one), &Attention::toJson)}});
        };
        session.json ? printJson(Json::object({{"workspaces", Json::arrayOf(all, toJson)}}))
                     : printTable(workspaceColumns(), all);
        return std::ranges::all_of(all, [](const NamedStatus& one) { return needsOf(one).empty(); })
                   ? Exit::Done
                   : Exit::NeedsPerson;
    }
};

struct ListOrUnlistWorkspace {
    bool adds = false;
    QString name;

    void declare(Syntax& syntax)
    {
        syntax.required("WORKSPACE", name, Message::tr("A name, or a folder path that contains /"));
    }

    Result<Exit> run(Session& session) const
    {
        const QString folder = registry::folderFor(name);
        if (adds)
            TM_CHECK(registry::add(name));
        else
            TM_CHECK(registry::remove(name));
        session.json ? printJson(Json::object({{"folder", folder}}))
                     : print((adds ? Message::tr("%1 is registered.")
                                   : Message::tr("%1 is no longer registered. Its files are kept."))
                                 .arg(folder));
        return Exit::Done;
    }
};

} // namespace

void addDaemonCommands(Syntax& program)
{
    program.add<Daemon>("daemon", Message::tr("Run the schedules of every registered workspace, or of --workspace"));
    Syntax workspace =
        program.group("workspace", Message::tr("List, add or remove the workspaces that are scheduled together"));
    workspace.add<ListWorkspaces>("list", Message::tr("List the registered workspaces"));
    workspace.add<WorkspaceHealth>("health", Message::tr("Show the health of every registered workspace"));
    workspace.add("add", Message::tr("Register a workspace, and create it if needed"), ListOrUnlistWorkspace{true});
    workspace.add("remove", Message::tr("Unregister a workspace and keep its files"), ListOrUnlistWorkspace{false});
}

} // namespace tidemark::cli
