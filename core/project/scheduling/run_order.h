#pragma once

#include "core/project/project.h"

/// Which strategy runs before which.
namespace tidemark {

/// Those that it depends on, and the one whose records it takes.
QStringList predecessorsOf(const Strategy& strategy);

/// Each after its predecessors, and otherwise by sequence, those with none last. Any on a cycle or behind one are left
/// out.
std::vector<const Strategy*> runOrder(const Project& project);

/// Reports a dependency on a strategy that there is not, and a cycle.
void checkDependencies(const Project& project, Problems& problems);
/// The same for the project as it would be with `edited` saved.
void checkDependencies(const Strategy& edited, Project project, Problems& problems);

} // namespace tidemark
