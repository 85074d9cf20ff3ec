#pragma once

#include "core/base/json.h"
#include "core/base/result.h"
#include "core/base/secret.h"
#include "core/platform/service.h"
#include "core/report/doctor_finding.h"

/// Installs and controls the daemon as this user's Windows service. Each call blocks, and gives how it then stands.
namespace tidemark::windows_service {

using State = platform::service::State;
using Status = platform::service::Status;

struct Setup {
    /// Of the user's Windows account. Windows keeps it, and Tidemark does not.
    Secret password;
    /// The service runs the registered workspaces, so this one is registered, if it is given.
    QString workspace;
    /// As for `daemon --metrics`.
    QString metricsAddress;
};

Result<Status> status();
/// Also starts it. One that is there already gets the new password and options.
Result<Status> install(const Setup& setup);
Result<Status> remove();
Result<Status> start();
Result<Status> stop();

/// For the process that is the service. `work` calls its argument once it has started, and gives the exit code.
Result<> run(const platform::service::Work& work);
/// Where that process writes what a daemon would print.
QString logFolder();

/// Nothing where there is no service.
std::optional<DoctorFinding> examine(const QString& workspace);

/// Empty for none.
QString metricsAddressOf(const Status& status);
/// It runs, and is this copy of Tidemark.
bool isWell(const Status& status);
Message sentence(const Status& status);
Json toJson(const Status& status);

} // namespace tidemark::windows_service
