#pragma once

#include "core/service/workspace.h"

namespace tidemark {

/// Sets a demo's strategies going, all but "material", whose init is left for the user to watch. It blocks.
Result<> scheduleDemo(Workspace& workspace);

} // namespace tidemark
