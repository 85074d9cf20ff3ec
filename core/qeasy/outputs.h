#pragma once

#include "core/project/project.h"
#include "core/qeasy/action.h"

namespace tidemark::qeasy {

/// A strategy's `condition` from a definition's; null where there is none, or it has to be kept as it is.
Json convertCondition(const Entry& condition, const Aliases& aliases, Report& report);

/// A strategy's `fields` from the request of a target; null where none of it can be mapped. `project` has the
/// strategies that `_findCollection` may name.
Json convertOutputs(const Entry& request, const Aliases& aliases, const Project& project, Report& report);

} // namespace tidemark::qeasy
