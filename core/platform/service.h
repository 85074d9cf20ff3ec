#pragma once

#include <QStringList>

#include <tl/expected.hpp>

#include <functional>

/// The daemon as a Windows service. Each user has at most one, which signs in as that user, so that it has the same
/// workspaces and the same keychain. Linux has a systemd unit instead, and there every call is Unsupported.
namespace tidemark::platform::service {

struct Failure {
    enum class Kind {
        Unsupported,
        NotInstalled,
        WrongPassword,
        /// No administrator agreed to it.
        Declined,
        /// The service's stored password is out of date, or a policy forbids the account to run services.
        CannotSignIn,
        /// It ended while it was starting, or took too long to start or stop.
        Ended,
        Other
    };

    Kind kind = Kind::Other;
    /// The system's own words.
    QString words;
};

template <typename T = void>
using Outcome = tl::expected<T, Failure>;

enum class State { NotInstalled, Stopped, Starting, Running, Stopping };

struct Status {
    State state = State::NotInstalled;
    QString name;
    QString account;
    /// What it runs. Empty where it is not installed.
    QString command;
};

Outcome<Status> status();

/// Sets it to start at boot and after a crash, or replaces the password and the command of one that exists. `program`
/// is run with `arguments` as the service, and before that as an administrator, when it must call takeOrders().
Outcome<> install(const QString& program, const QStringList& arguments, const QString& password);
Outcome<> remove(const QString& program);
/// These two wait until it is done, and need no administrator.
Outcome<> start();
Outcome<> stop();

/// The command-line word with which install() and remove() run their program.
inline constexpr QLatin1String ordersWord("--service-orders");
/// Does the administrator's part, given the argument after that word. Gives the exit code for the process.
int takeOrders(const QString& channel);

/// Calls its argument once it has started, and gives the exit code. An InterruptHandler hears when it is to stop.
using Work = std::function<int(const std::function<void()>& started)>;
/// For the process that was started as the service.
Outcome<> run(const Work& work);

} // namespace tidemark::platform::service
