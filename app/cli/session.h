#pragma once

#include "core/service/workspace.h"

namespace tidemark::cli {

enum class Exit { Done = 0, Failed = 1, WrongCall = 2, NeedsPerson = 3, AlreadyRunning = 4 };

Exit exitFor(const Error& error);

/// What the options common to all commands say.
class Session {
public:
    QString folder;
    bool json = false;

    QString chosenFolder() const { return folder.isEmpty() ? Workspace::defaultFolder() : folder; }
    /// Opened on first use, so that a command that needs none makes none.
    Result<Workspace*> workspace();

private:
    std::unique_ptr<Workspace> m_workspace;
};

} // namespace tidemark::cli
