#include "core/platform/elevation_windows.h"
#include "core/platform/interrupt_windows.h"
#include "core/platform/service.h"

#include <QDeadlineTimer>
#include <QDir>

#include <ntsecapi.h>
#include <sddl.h>

#include <future>
#include <thread>

namespace tidemark::platform::service {
namespace {

/// A run stores what it has when it is stopped, and may first have to wait for a call.
constexpr std::chrono::milliseconds longestWait = std::chrono::seconds(60);

tl::unexpected<Failure> failure(DWORD error = GetLastError())
{
    using enum Failure::Kind;
    const std::pair<DWORD, Failure::Kind> known[] = {{ERROR_SERVICE_DOES_NOT_EXIST, NotInstalled},
                                                     {ERROR_LOGON_FAILURE, WrongPassword},
                                                     {ERROR_ACCOUNT_RESTRICTION, WrongPassword},
                                                     {ERROR_CANCELLED, Declined},
                                                     {ERROR_SERVICE_LOGON_FAILED, CannotSignIn},
                                                     {ERROR_SERVICE_REQUEST_TIMEOUT, Ended},
                                                     {ERROR_PROCESS_ABORTED, Ended}};
    const auto* found = std::ranges::find(known, error, &std::pair<DWORD, Failure::Kind>::first);
    return tl::make_unexpected(
        Failure{found == std::end(known) ? Other : found->second, qt_error_string(static_cast<int>(error))});
}

Outcome<> outcomeOf(DWORD error)
{
    return error == ERROR_SUCCESS ? Outcome<>() : failure(error);
}

struct ServiceCloser {
    void operator()(SC_HANDLE handle) const { CloseServiceHandle(handle); }
};
using ServiceHandle = std::unique_ptr<std::remove_pointer_t<SC_HANDLE>, ServiceCloser>;

struct Account {
    QString domain;
    QString user;

    static Account of(PSID sid)
    {
        wchar_t user[257] = {};
        wchar_t domain[257] = {};
        DWORD userSize = std::size(user);
        DWORD domainSize = std::size(domain);
        SID_NAME_USE use{};
        LookupAccountSidW(nullptr, sid, user, &userSize, domain, &domainSize, &use);
        return {QString::fromWCharArray(domain), QString::fromWCharArray(user)};
    }

    QString text() const { return domain + u'\\' + user; }
    QString serviceName() const { return "Tidemark-" + user; }
};

const Account& ownAccount()
{
    static const Account account = Account::of(userSid());
    return account;
}

Outcome<ServiceHandle> openService(const Account& account, DWORD access)
{
    const ServiceHandle manager(OpenSCManagerW(nullptr, nullptr, SC_MANAGER_CONNECT));
    if (!manager)
        return failure();
    const QString name = account.serviceName();
    ServiceHandle service(OpenServiceW(manager.get(), wide(name), access));
    if (!service)
        return failure();
    return service;
}

/// Until it has left this state.
Outcome<SERVICE_STATUS> waitWhile(SC_HANDLE service, DWORD state)
{
    const QDeadlineTimer deadline(longestWait);
    for (SERVICE_STATUS now{}; !deadline.hasExpired(); Sleep(100)) {
        if (!QueryServiceStatus(service, &now))
            return failure();
        if (now.dwCurrentState != state)
            return now;
    }
    return failure(ERROR_SERVICE_REQUEST_TIMEOUT);
}

DWORD allowServices(PSID sid)
{
    LSA_OBJECT_ATTRIBUTES attributes{};
    LSA_HANDLE policy = nullptr;
    NTSTATUS result = LsaOpenPolicy(nullptr, &attributes, POLICY_CREATE_ACCOUNT | POLICY_LOOKUP_NAMES, &policy);
    if (result == 0) {
        wchar_t name[] = L"SeServiceLogonRight";
        LSA_UNICODE_STRING right{sizeof name - sizeof(wchar_t), sizeof name, name};
        result = LsaAddAccountRights(policy, sid, &right, 1);
        LsaClose(policy);
    }
    return LsaNtStatusToWinError(result);
}

DWORD configure(SC_HANDLE service, PSID sid)
{
    wchar_t words[] =
        L"Runs the schedules of one user's Tidemark workspaces. 运行一个用户的各个 Tidemark 工作区的调度。";
    SERVICE_DESCRIPTIONW description{words};
    SC_ACTION restart{SC_ACTION_RESTART, 10'000};
    SERVICE_FAILURE_ACTIONSW recovery{.dwResetPeriod = 86'400, .cActions = 1, .lpsaActions = &restart};
    SERVICE_FAILURE_ACTIONS_FLAG alsoAfterAnError{TRUE};
    SERVICE_PRESHUTDOWN_INFO shutdown{static_cast<DWORD>(longestWait.count())};
    // Its user may query, start and stop it. Changing it would let them run anything as the system.
    const Descriptor rules =
        descriptorOf("D:(A;;GA;;;SY)(A;;GA;;;BA)(A;;CCLCSWLORC;;;IU)(A;;CCLCSWRPWPLORC;;;" + sidText(sid) + u')');
    ChangeServiceConfig2W(service, SERVICE_CONFIG_FAILURE_ACTIONS_FLAG, &alsoAfterAnError); // Wine refuses this one.
    return ChangeServiceConfig2W(service, SERVICE_CONFIG_DESCRIPTION, &description) &&
                   ChangeServiceConfig2W(service, SERVICE_CONFIG_FAILURE_ACTIONS, &recovery) &&
                   ChangeServiceConfig2W(service, SERVICE_CONFIG_PRESHUTDOWN_INFO, &shutdown) &&
                   SetServiceObjectSecurity(service, DACL_SECURITY_INFORMATION, rules.get())
               ? ERROR_SUCCESS
               : GetLastError();
}

DWORD createService(SC_HANDLE manager, PSID sid, const QString& command, const QString& password)
{
    if (const DWORD error = allowServices(sid))
        return error;
    const Account account = Account::of(sid);
    const QString name = account.serviceName();
    const QString title = "Tidemark (" + account.user + u')';
    const QString user = account.text();
    ServiceHandle service(OpenServiceW(manager, wide(name), SERVICE_ALL_ACCESS));
    if (!service) {
        service.reset(CreateServiceW(manager, wide(name), wide(title), SERVICE_ALL_ACCESS, SERVICE_WIN32_OWN_PROCESS,
                                     SERVICE_AUTO_START, SERVICE_ERROR_NORMAL, wide(command), nullptr, nullptr, nullptr,
                                     wide(user), wide(password)));
    } else if (!ChangeServiceConfigW(service.get(), SERVICE_WIN32_OWN_PROCESS, SERVICE_AUTO_START, SERVICE_ERROR_NORMAL,
                                     wide(command), nullptr, nullptr, nullptr, wide(user), wide(password),
                                     wide(title))) {
        return GetLastError();
    }
    return service ? configure(service.get(), sid) : GetLastError();
}

DWORD deleteService(SC_HANDLE manager, PSID sid)
{
    const QString name = Account::of(sid).serviceName();
    const ServiceHandle service(OpenServiceW(manager, wide(name), DELETE));
    return service && DeleteService(service.get()) ? ERROR_SUCCESS : GetLastError();
}

/// The state of the one service that a process can be. Windows calls these on threads of its own.
struct Host {
    static inline SERVICE_STATUS_HANDLE handle = nullptr;
    static inline std::promise<DWORD> connected;

    static void report(DWORD state, int exitCode = 0)
    {
        SERVICE_STATUS now{.dwServiceType = SERVICE_WIN32_OWN_PROCESS,
                           .dwCurrentState = state,
                           .dwControlsAccepted =
                               state == SERVICE_RUNNING ? DWORD{SERVICE_ACCEPT_STOP | SERVICE_ACCEPT_PRESHUTDOWN} : 0,
                           .dwWin32ExitCode = exitCode == 0 ? 0 : DWORD{ERROR_SERVICE_SPECIFIC_ERROR},
                           .dwServiceSpecificExitCode = static_cast<DWORD>(exitCode),
                           .dwWaitHint = static_cast<DWORD>(longestWait.count())};
        SetServiceStatus(handle, &now);
    }

    static DWORD WINAPI control(DWORD code, DWORD /*event*/, void* /*data*/, void* /*context*/)
    {
        if (code != SERVICE_CONTROL_STOP && code != SERVICE_CONTROL_PRESHUTDOWN)
            return code == SERVICE_CONTROL_INTERROGATE ? NO_ERROR : ERROR_CALL_NOT_IMPLEMENTED;
        report(SERVICE_STOP_PENDING);
        requestInterrupt();
        // Windows would leave it stopping for ever, with the schedules locked. A run that is killed is resumed later.
        std::thread([] {
            std::this_thread::sleep_for(longestWait - std::chrono::seconds(10));
            report(SERVICE_STOPPED);
            TerminateProcess(GetCurrentProcess(), EXIT_FAILURE);
        }).detach();
        return NO_ERROR;
    }

    static void WINAPI begin(DWORD /*count*/, wchar_t** arguments)
    {
        handle = RegisterServiceCtrlHandlerExW(arguments[0], control, nullptr);
        connected.set_value(handle ? ERROR_SUCCESS : GetLastError());
    }

    static void dispatch()
    {
        wchar_t name[] = L"";
        const SERVICE_TABLE_ENTRYW table[] = {{name, begin}, {}};
        if (!StartServiceCtrlDispatcherW(table) && !handle)
            connected.set_value(GetLastError());
    }
};

} // namespace

Outcome<Status> status()
{
    Status found{.name = ownAccount().serviceName(), .account = ownAccount().text()};
    const Outcome<ServiceHandle> service = openService(ownAccount(), SERVICE_QUERY_STATUS | SERVICE_QUERY_CONFIG);
    if (!service && service.error().kind == Failure::Kind::NotInstalled)
        return found;
    if (!service)
        return tl::make_unexpected(service.error());

    SERVICE_STATUS now{};
    union {
        QUERY_SERVICE_CONFIGW config;
        char largest[8 * 1024];
    } read{};
    DWORD needed = 0;
    if (!QueryServiceStatus(service->get(), &now) ||
        !QueryServiceConfigW(service->get(), &read.config, sizeof read, &needed))
        return failure();
    found.command = QString::fromWCharArray(read.config.lpBinaryPathName);
    found.state = now.dwCurrentState == SERVICE_RUNNING         ? State::Running
                  : now.dwCurrentState == SERVICE_START_PENDING ? State::Starting
                  : now.dwCurrentState == SERVICE_STOP_PENDING  ? State::Stopping
                                                                : State::Stopped;
    return found;
}

Outcome<> install(const QString& program, const QStringList& arguments, const QString& password)
{
    // Windows would accept any password, and fail only when the service starts.
    HANDLE token = nullptr;
    if (LogonUserW(wide(ownAccount().user), wide(ownAccount().domain), wide(password), LOGON32_LOGON_NETWORK,
                   LOGON32_PROVIDER_DEFAULT, &token))
        CloseHandle(token);
    else if (const DWORD error = GetLastError(); error != ERROR_LOGON_TYPE_NOT_GRANTED)
        return failure(error);
    const QString command = u'"' + QDir::toNativeSeparators(program) + "\" " + arguments.join(u' ');
    return outcomeOf(runElevated(program, ordersWord, {sidText(userSid()), command, password}));
}

Outcome<> remove(const QString& program)
{
    return outcomeOf(runElevated(program, ordersWord, {sidText(userSid())}));
}

int takeOrders(const QString& channel)
{
    // The user, and then the command and the password unless the service is to be removed.
    const QStringList orders = receiveOrders(channel);
    PSID sid = nullptr;
    if (orders.isEmpty() || !ConvertStringSidToSidW(wide(orders[0]), &sid))
        return ERROR_BAD_PIPE;
    const std::unique_ptr<void, LocalFreer> owner(sid);
    const ServiceHandle manager(OpenSCManagerW(nullptr, nullptr, SC_MANAGER_CREATE_SERVICE));
    return static_cast<int>(!manager             ? GetLastError()
                            : orders.size() == 3 ? createService(manager.get(), sid, orders[1], orders[2])
                                                 : deleteService(manager.get(), sid));
}

Outcome<> start()
{
    return openService(ownAccount(), SERVICE_START | SERVICE_QUERY_STATUS)
        .and_then([](const ServiceHandle& service) -> Outcome<> {
            std::ignore = waitWhile(service.get(), SERVICE_STOP_PENDING);
            if (!StartServiceW(service.get(), 0, nullptr) && GetLastError() != ERROR_SERVICE_ALREADY_RUNNING)
                return failure();
            return waitWhile(service.get(), SERVICE_START_PENDING).and_then([](const SERVICE_STATUS& now) {
                return now.dwCurrentState == SERVICE_RUNNING ? Outcome<>() : failure(ERROR_PROCESS_ABORTED);
            });
        });
}

Outcome<> stop()
{
    return openService(ownAccount(), SERVICE_STOP | SERVICE_QUERY_STATUS)
        .and_then([](const ServiceHandle& service) -> Outcome<> {
            std::ignore = waitWhile(service.get(), SERVICE_START_PENDING);
            SERVICE_STATUS now{};
            if (!ControlService(service.get(), SERVICE_CONTROL_STOP, &now) &&
                GetLastError() != ERROR_SERVICE_NOT_ACTIVE && GetLastError() != ERROR_SERVICE_CANNOT_ACCEPT_CTRL)
                return failure();
            return waitWhile(service.get(), SERVICE_STOP_PENDING).map([](const SERVICE_STATUS&) {});
        });
}

Outcome<> run(const Work& work)
{
    const std::jthread dispatcher(Host::dispatch);
    if (const DWORD error = Host::connected.get_future().get())
        return failure(error);
    Host::report(SERVICE_START_PENDING);
    Host::report(SERVICE_STOPPED, work([] { Host::report(SERVICE_RUNNING); }));
    return {};
}

} // namespace tidemark::platform::service
