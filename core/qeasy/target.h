#pragma once

#include "core/qeasy/plan.h"

namespace tidemark::qeasy {

/// Gives `placed` the fields and the target that the definition's writing action describes, as far as they can be
/// had, and accounts for the rest. `project` has every strategy of the import. An empty `connection` stands for the
/// one that fits.
void convertTarget(const Conversion& conversion, const Project& project, const QString& connection, Import& placed);

} // namespace tidemark::qeasy
