#pragma once

#include "core/state/records/run.h"

namespace tidemark {

/// Carries out a run between a line of the log for its start and one for its end.
Result<Run> logged(const QString& strategy, RunKind kind, const std::function<Result<Run>()>& perform);

} // namespace tidemark
