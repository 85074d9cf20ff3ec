#include "tests/support/processes.h"

#include <csignal>

namespace tidemark::test {

void endProcess(qint64 id, Ending how)
{
    ::kill(static_cast<pid_t>(id), how == Ending::Kill ? SIGKILL : SIGTERM);
}

void startShell(QProcess& holder, const QStringList& arguments)
{
    // The signal ends the shell of a test that has crashed.
    holder.start("setpriv", QStringList{"--pdeathsig", "KILL", "/bin/sh"} + arguments);
}

} // namespace tidemark::test
