#pragma once

#include "core/project/project.h"

/// Which strategy runs before which.
namespace tidemark {

/// For each strategy by name: those that it depends on, the one whose records it takes, and those that it looks into.
/// A lookup that would close a cycle does not count.
QHash<QString, QStringList> predecessorsIn(const Project& project);

/// Each after its predecessors, and otherwise by sequence, those with none last. Any on a cycle or behind one are left
/// out.
std::vector<const Strategy*> runOrder(const Project& project);

/// Reports a dependency on a strategy that there is not, and a cycle.
void checkDependencies(const Project& project, Problems& problems);
/// The same for the project as it would be with `edited` saved.
void checkDependencies(const Strategy& edited, Project project, Problems& problems);

} // namespace tidemark
