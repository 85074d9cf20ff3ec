#include "core/platform/interrupt_windows.h"

#include "core/platform/interrupt.h"
#include "core/platform/security_windows.h"

#include <QWinEventNotifier>

namespace tidemark::platform {
namespace {

HANDLE interruptEvent()
{
    static const HANDLE event = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    return event;
}

/// Windows calls it on a thread of its own.
BOOL WINAPI onConsoleEvent(DWORD event)
{
    // A service outlives the user's session, and is told of a shutdown in its own way.
    if (event == CTRL_LOGOFF_EVENT || event == CTRL_SHUTDOWN_EVENT)
        return FALSE;
    requestInterrupt();
    // The process would be ended as soon as this returned. It now has five seconds to end by itself.
    if (event == CTRL_CLOSE_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

LRESULT CALLBACK onWindowMessage(HWND window, UINT message, WPARAM first, LPARAM second)
{
    if (message != WM_CLOSE)
        return DefWindowProcW(window, message, first, second);
    requestInterrupt();
    return 0;
}

/// taskkill and the Task Scheduler ask a program to stop by closing its windows, so it needs one, which is never shown.
HWND createHiddenWindow()
{
    const WNDCLASSW kind{
        .lpfnWndProc = onWindowMessage, .hInstance = GetModuleHandleW(nullptr), .lpszClassName = L"TidemarkInterrupt"};
    RegisterClassW(&kind);
    return CreateWindowW(kind.lpszClassName, L"Tidemark", 0, 0, 0, 0, 0, nullptr, nullptr, kind.hInstance, nullptr);
}

} // namespace

void requestInterrupt()
{
    SetEvent(interruptEvent());
}

struct InterruptHandler::Listener {
    QWinEventNotifier notifier{interruptEvent()};
    HWND window = createHiddenWindow();
};

InterruptHandler::InterruptHandler(const std::function<void()>& handle) : m_listener(std::make_unique<Listener>())
{
    QWinEventNotifier& notifier = m_listener->notifier;
    QObject::connect(&notifier, &QWinEventNotifier::activated, &notifier, [&notifier, handle] {
        notifier.setEnabled(false);
        SetConsoleCtrlHandler(onConsoleEvent, FALSE);
        handle();
    });
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

InterruptHandler::~InterruptHandler()
{
    SetConsoleCtrlHandler(onConsoleEvent, FALSE);
    DestroyWindow(m_listener->window);
}

} // namespace tidemark::platform
