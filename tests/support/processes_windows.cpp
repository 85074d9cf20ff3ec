#include "core/platform/security_windows.h"
#include "tests/support/processes.h"

namespace tidemark::test {
namespace {

BOOL CALLBACK closeIfOf(HWND window, LPARAM process)
{
    DWORD owner = 0;
    if (GetWindowThreadProcessId(window, &owner) && owner == static_cast<DWORD>(process))
        PostMessageW(window, WM_CLOSE, 0, 0);
    return TRUE;
}

} // namespace

void endProcess(qint64 id, Ending how)
{
    if (how == Ending::Ask)
        EnumWindows(closeIfOf, id);
    else
        TerminateProcess(platform::own(OpenProcess(PROCESS_TERMINATE, FALSE, static_cast<DWORD>(id))).get(), 1);
}

void startShell(QProcess& holder, const QStringList& arguments)
{
    holder.setProgram("Z:/bin/sh");
    holder.setArguments(arguments);
    holder.startDetached();
}

} // namespace tidemark::test
