#pragma once

#include "core/base/result.h"

namespace tidemark {

/// Refuses a path with a name that this system forbids, or takes for something else, as Windows does NUL.
Result<> checkPathNames(const QString& path);

/// Refuses the hub of that workspace, and the files that SQLite keeps beside it.
Result<> refuseHubOf(const QString& workspace, const QString& path);

/// For a file that a person has named and that is about to be replaced. It also refuses the files that make up any
/// workspace, and the list of workspaces.
Result<> checkOutputPath(const QString& path);

/// As writeFile(), after checkOutputPath().
Result<> writeOutputFile(const QString& path, const QByteArray& content);

} // namespace tidemark
