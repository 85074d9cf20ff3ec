#include "core/platform/elevation_windows.h"

#include <QDir>
#include <QUuid>

#include <shellapi.h>

namespace tidemark::platform {
namespace {

constexpr DWORD longestOrders = 64 * 1024;

QString pipePath(const QString& name)
{
    return R"(\\.\pipe\tidemark-)" + name;
}

/// Gives false if the process ends first, or if another one connects.
bool waitForClient(HANDLE pipe, HANDLE process)
{
    const Handle connected = own(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    OVERLAPPED waiting{.hEvent = connected.get()};
    if (!ConnectNamedPipe(pipe, &waiting) && GetLastError() == ERROR_IO_PENDING) {
        const HANDLE either[] = {connected.get(), process};
        WaitForMultipleObjects(2, either, FALSE, INFINITE);
        CancelIo(pipe);
        DWORD unused = 0;
        GetOverlappedResult(pipe, &waiting, &unused, TRUE);
    }
    ULONG client = 0;
    return GetNamedPipeClientProcessId(pipe, &client) && client == GetProcessId(process);
}

void send(HANDLE pipe, const QByteArray& message)
{
    OVERLAPPED writing{};
    DWORD written = 0;
    if (WriteFile(pipe, message.constData(), static_cast<DWORD>(message.size()), nullptr, &writing) ||
        GetLastError() == ERROR_IO_PENDING)
        GetOverlappedResult(pipe, &writing, &written, TRUE);
}

} // namespace

DWORD runElevated(const QString& program, const QString& word, const QStringList& orders)
{
    const QString name = QUuid::createUuid().toString(QUuid::Id128);
    const Descriptor administratorsOnly = descriptorOf("D:P(A;;GA;;;BA)");
    SECURITY_ATTRIBUTES attributes{sizeof attributes, administratorsOnly.get(), FALSE};
    Handle pipe = own(CreateNamedPipeW(
        wide(pipePath(name)), PIPE_ACCESS_OUTBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_TYPE_MESSAGE | PIPE_REJECT_REMOTE_CLIENTS, 1, longestOrders, 0, 0, &attributes));
    if (!pipe)
        return GetLastError();

    const QString file = QDir::toNativeSeparators(program);
    const QString arguments = word + u' ' + name;
    SHELLEXECUTEINFOW request{.cbSize = sizeof request,
                              .fMask = SEE_MASK_NOCLOSEPROCESS | SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                              // Without a window, the question only blinks in the taskbar.
                              .hwnd = GetForegroundWindow(),
                              .lpVerb = L"runas",
                              .lpFile = wide(file),
                              .lpParameters = wide(arguments),
                              .nShow = SW_HIDE};
    if (!ShellExecuteExW(&request))
        return GetLastError();
    const Handle process = own(request.hProcess);
    if (waitForClient(pipe.get(), process.get()))
        send(pipe.get(), orders.join(QChar::Null).toUtf8());
    else
        pipe.reset();

    DWORD exitCode = 0;
    WaitForSingleObject(process.get(), INFINITE);
    return GetExitCodeProcess(process.get(), &exitCode) ? exitCode : GetLastError();
}

QStringList receiveOrders(const QString& pipeName)
{
    // The other end learns nothing of this account, and so cannot act as it.
    const Handle pipe = own(CreateFileW(wide(pipePath(pipeName)), GENERIC_READ, 0, nullptr, OPEN_EXISTING,
                                        SECURITY_SQOS_PRESENT | SECURITY_ANONYMOUS, nullptr));
    QByteArray message(longestOrders, Qt::Uninitialized);
    DWORD size = 0;
    if (!pipe || !ReadFile(pipe.get(), message.data(), longestOrders, &size, nullptr))
        return {};
    return QString::fromUtf8(message.constData(), size).split(QChar::Null);
}

} // namespace tidemark::platform
