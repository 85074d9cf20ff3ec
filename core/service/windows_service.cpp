#include "core/service/windows_service.h"

#include "core/alerts/metrics.h"
#include "core/base/log.h"
#include "core/base/names.h"
#include "core/platform/files.h"
#include "core/platform/process.h"
#include "core/service/registry.h"

#include <QCoreApplication>
#include <QDir>

namespace tidemark::windows_service {
namespace {

namespace system = platform::service;

constexpr Named<State> stateNames[] = {{State::NotInstalled, "not_installed"},
                                       {State::Stopped, "stopped"},
                                       {State::Starting, "starting"},
                                       {State::Running, "running"},
                                       {State::Stopping, "stopping"}};

Error explain(const system::Failure& failure)
{
    using enum system::Failure::Kind;
    switch (failure.kind) {
    case Unsupported:
        return {Error::Kind::Config, tidemark::Message::tr("This is only for Windows."),
                tidemark::Message::tr("On Linux, run \"sudo systemctl enable --now tidemark@$USER\".")};
    case NotInstalled:
        return {Error::Kind::Config, tidemark::Message::tr("The service is not installed."),
                tidemark::Message::tr("Run \"tidemark service install\".")};
    case WrongPassword:
        return {Error::Kind::Config, tidemark::Message::tr("Windows did not accept the password."),
                tidemark::Message::tr("Enter the password of your Windows account, not its PIN. An account with no "
                                      "password cannot run a service.")};
    case Declined:
        return {Error::Kind::Config, tidemark::Message::tr("No administrator agreed to change the service.")};
    case CannotSignIn:
        return {Error::Kind::Auth, tidemark::Message::tr("The service cannot sign in to Windows."),
                tidemark::Message::tr("If your password has changed, install the service again. Otherwise ask an "
                                      "administrator for the right \"Log on as a service\".")};
    case Ended: {
        const QStringList lines = LogFile(logFolder()).lines();
        return {Error::Kind::Transient, tidemark::Message::tr("The service did not start or stop as it should."),
                tidemark::Message::tr("Its log is in %1, and ends: %2")
                    .arg(QDir::toNativeSeparators(logFolder()), lines.value(lines.size() - 1))};
    }
    case Other:
        break;
    }
    return {Error::Kind::Transient, tidemark::Message::tr("The service cannot be used: %1").arg(failure.words)};
}

/// The command-line program, also where the console asks.
QString daemonProgram()
{
    return QCoreApplication::applicationDirPath() + "/tidemark.exe";
}

QString programOf(const Status& status)
{
    return status.command.section(u'"', 1, 1);
}

Result<Status> statusAfter(const system::Outcome<>& step)
{
    return step.and_then(system::status).map_error(explain);
}

} // namespace

Result<Status> status()
{
    return statusAfter({});
}

Result<Status> install(const Setup& setup)
{
    TM_CHECK(status());
    if (platform::isOnNetworkShare(daemonProgram()))
        return invalid(Message::tr("A service cannot run from a network share. Install Tidemark on this computer."));
    QStringList arguments{"daemon", "--service"};
    if (!setup.metricsAddress.isEmpty()) {
        TM_TRY(const QUrl url, MetricsServer::urlOf(setup.metricsAddress));
        arguments << "--metrics" << url.authority();
    }
    if (!setup.workspace.isEmpty())
        TM_CHECK(registry::add(QFileInfo(setup.workspace).absoluteFilePath()));
    return statusAfter(system::install(daemonProgram(), arguments, QString::fromUtf8(setup.password.reveal()))
                           .and_then(system::stop)
                           .and_then(system::start));
}

Result<Status> remove()
{
    TM_TRY(const Status before, status());
    if (before.state == State::NotInstalled)
        return before;
    const system::Outcome<> removed = system::stop().and_then([] { return system::remove(daemonProgram()); });
    // Asking for a removal that is then declined must not leave the schedules stopped.
    if (!removed && before.state == State::Running)
        std::ignore = system::start();
    return statusAfter(removed);
}

Result<Status> start()
{
    TM_TRY(const Status before, status());
    if (before.state == State::Stopped && !QFileInfo::exists(programOf(before)))
        return invalid(sentence(before));
    return statusAfter(system::start());
}

Result<Status> stop()
{
    return statusAfter(system::stop());
}

Result<> run(const system::Work& work)
{
    return system::run(work).map_error(explain);
}

QString logFolder()
{
    return platform::dataFolder() + "/.service";
}

std::optional<DoctorFinding> examine(const QString& workspace)
{
    const Status now = status().value_or(Status());
    if (now.state == State::NotInstalled)
        return std::nullopt;
    if (const Message unlisted = registry::warningIfUnlisted(workspace); !unlisted.isEmpty())
        return DoctorFinding{DoctorFinding::Subject::Service, DoctorFinding::Health::Warning, sentence(now), unlisted};
    return DoctorFinding{DoctorFinding::Subject::Service,
                         isWell(now) ? DoctorFinding::Health::Good : DoctorFinding::Health::Warning, sentence(now)};
}

QString metricsAddressOf(const Status& status)
{
    return status.command.section(" --metrics ", 1);
}

bool isWell(const Status& status)
{
    return status.state == State::Running && QFileInfo(programOf(status)) == QFileInfo(daemonProgram());
}

Message sentence(const Status& status)
{
    switch (status.state) {
    case State::NotInstalled:
        return Message::tr("The service is not installed.");
    case State::Stopped:
        if (!QFileInfo::exists(programOf(status)))
            return Message::tr("The service cannot start, since %1 is gone. Install the service again.")
                .arg(programOf(status));
        return Message::tr("The service %1 is stopped. It starts again with Windows. Its log is in %2.")
            .arg(status.name, QDir::toNativeSeparators(logFolder()));
    case State::Starting:
        return Message::tr("The service %1 is starting.").arg(status.name);
    case State::Stopping:
        return Message::tr("The service %1 is stopping.").arg(status.name);
    case State::Running:
        break;
    }
    if (!isWell(status))
        return Message::tr("The service %1 is running another copy of Tidemark, %2. Install it again to use this one.")
            .arg(status.name, programOf(status));
    return Message::tr("The service %1 is running as %2, and starts with Windows.").arg(status.name, status.account);
}

Json toJson(const Status& status)
{
    return Json::object({{"name", status.name},
                         {"state", nameOf(stateNames, status.state)},
                         {"account", status.account},
                         {"command", status.command},
                         {"log_folder", logFolder()}});
}

} // namespace tidemark::windows_service
