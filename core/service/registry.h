#pragma once

#include "core/base/result.h"

#include <QStringList>

/// The user's workspaces: those that a console offers to switch to, and that it or a daemon schedules.
namespace tidemark::registry {

/// The default one first, once it has been made.
Result<QStringList> folders();
/// A bare name stands for a folder beside the default workspace's.
QString folderFor(const QString& nameOrFolder);

/// Makes the workspace if need be, and gives its folder. Its name must differ from the others', since alerts use it.
Result<QString> add(const QString& nameOrFolder);
/// Leaves its folder as it is.
Result<> remove(const QString& nameOrFolder);

} // namespace tidemark::registry
