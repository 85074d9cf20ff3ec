#pragma once

#include "core/platform/process.h"

/// Where Tidemark keeps the files that it cannot do without.
namespace tidemark::paths {

inline QString hub(const QString& workspace)
{
    return workspace + "/hub.sqlite";
}

/// Of a hub, or of the list of workspaces.
inline QString lockOf(const QString& file)
{
    return file + ".lock";
}

/// For locks and sealed tokens, none of which need a backup.
inline QString stateFolder(const QString& workspace)
{
    return workspace + "/state";
}

inline QString workspaceList()
{
    return platform::dataFolder() + "/workspaces.json";
}

} // namespace tidemark::paths
