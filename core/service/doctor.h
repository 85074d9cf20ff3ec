#pragma once

#include "core/model/checkup.h"
#include "core/service/workspace.h"

namespace tidemark {

class Workers;

/// Checks what Tidemark needs of the machine and of one workspace, whose hub may be damaged or missing. It calls no
/// source. For a worker thread.
std::vector<Checkup> examine(const Workers& workers, Workspace::Kind kind);

} // namespace tidemark
