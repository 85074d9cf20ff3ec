#include "app/cli/session.h"

namespace tidemark::cli {

Exit exitFor(const Error& error)
{
    if (error.kind == Error::Kind::Config)
        return Exit::WrongCall;
    return error.kind == Error::Kind::Busy ? Exit::AlreadyRunning : Exit::Failed;
}

Result<Workspace*> Session::workspace()
{
    if (!m_workspace) {
        TM_TRY(m_workspace, Workspace::open(chosenFolder()));
    }
    return m_workspace.get();
}

} // namespace tidemark::cli
