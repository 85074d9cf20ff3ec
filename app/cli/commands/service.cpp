#include "app/cli/command.h"
#include "app/cli/input.h"
#include "core/service/windows_service.h"

namespace tidemark::cli {
namespace {

Exit printService(const Session& session, const windows_service::Status& status)
{
    session.json ? printJson(windows_service::toJson(status)) : print(windows_service::sentence(status));
    return Exit::Done;
}

struct InstallService {
    QString metricsAddress;

    void declare(Syntax& syntax)
    {
        syntax.optional("--metrics", metricsAddress,
                        Message::tr("Serve Prometheus metrics on this loopback PORT, or on HOST:PORT"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(const windows_service::Status before, windows_service::status());
        const Secret password = readSecret(Message::tr("Windows password of %1:").arg(before.account));
        const QString metrics = metricsAddress.isEmpty() ? windows_service::metricsAddressOf(before) : metricsAddress;
        TM_TRY(const windows_service::Status after, windows_service::install({password, session.folder, metrics}));
        return printService(session, after);
    }
};

struct ControlService {
    Result<windows_service::Status> (*step)() = nullptr;

    void declare(Syntax& /*syntax*/) {}

    Result<Exit> run(Session& session) const
    {
        TM_TRY(const windows_service::Status after, step());
        return printService(session, after);
    }
};

struct RemoveService {
    void declare(Syntax& /*syntax*/) {}

    Result<Exit> run(Session& session) const
    {
        TM_TRY(const windows_service::Status before, windows_service::status());
        TM_TRY(const windows_service::Status after, windows_service::remove());
        if (session.json || before.state == windows_service::State::NotInstalled)
            return printService(session, after);
        print(Message::tr("The service has been removed."));
        return Exit::Done;
    }
};

struct ShowService {
    void declare(Syntax& /*syntax*/) {}

    Result<Exit> run(Session& session) const
    {
        TM_TRY(const windows_service::Status status, windows_service::status());
        printService(session, status);
        return status.state == windows_service::State::Running ? Exit::Done : Exit::NeedsPerson;
    }
};

} // namespace

void addServiceCommands(Syntax& program)
{
    Syntax service = program.group("service", Message::tr("Run the daemon as a Windows service"));
    service.add<InstallService>(
        "install", Message::tr("Install and start it. Asks for your Windows password and an administrator"));
    service.add<ShowService>("status", Message::tr("Show whether it is running"));
    service.add("start", Message::tr("Start it"), ControlService{windows_service::start});
    service.add("stop", Message::tr("Stop it until Windows starts again"), ControlService{windows_service::stop});
    service.add<RemoveService>("remove", Message::tr("Stop and remove it. Asks for an administrator"));
}

} // namespace tidemark::cli
