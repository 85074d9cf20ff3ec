#pragma once

#include "core/base/result.h"
#include "core/service/workspace.h"
#include "core/workspace/task.h"

#include <QStringList>

/// The user's workspaces: those that a console offers to switch to, and that it or a daemon schedules.
namespace tidemark::registry {

/// The default one first, once it has been made.
Result<QStringList> folders();
/// A bare name stands for a folder beside the default workspace's.
QString folderFor(const QString& nameOrFolder);
/// For --workspace, where a bare name is a folder here, unless there is none and a workspace has that name.
QString folderOrRegistered(const QString& given);
/// Empty for a workspace that is registered.
Message warningIfUnlisted(const QString& folder);

/// Makes the workspace if need be, and gives its folder. Its name must differ from the others', since alerts use it.
Result<QString> add(const QString& nameOrFolder);
/// The same on another thread, since a hub that exists may have to be upgraded.
Task<QString> addInBackground(const QString& nameOrFolder);
/// Never makes one, since a workspace on a disk that is not mounted must not come back empty.
Result<std::unique_ptr<Workspace>> openExisting(const QString& folder);
/// Leaves its folder as it is.
Result<> remove(const QString& nameOrFolder);

} // namespace tidemark::registry
