#include "app/cli/session.h"

#include "app/cli/output.h"
#include "core/base/own_paths.h"

#include <QDir>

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
        const bool isNew = !folder.isEmpty() && !QFileInfo::exists(paths::hub(folder));
        TM_TRY(m_workspace, Workspace::open(chosenFolder()));
        if (isNew && !json)
            printNote(Message::tr("Created a new workspace in %1.")
                          .arg(QDir::toNativeSeparators(m_workspace->folder()))
                          .text());
    }
    return m_workspace.get();
}

} // namespace tidemark::cli
