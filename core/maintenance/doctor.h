#pragma once

#include "core/report/doctor_finding.h"
#include "core/workspace/workspace_kind.h"

namespace tidemark {

class Workers;

/// Checks what Tidemark needs of the machine and of one workspace, whose hub may be damaged or missing. It calls no
/// source. For a worker thread.
std::vector<DoctorFinding> examine(const Workers& workers, WorkspaceKind kind);

} // namespace tidemark
