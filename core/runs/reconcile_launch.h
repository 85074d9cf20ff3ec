#pragma once

#include "core/reconcile/job.h"
#include "core/runs/launch.h"

namespace tidemark {

/// The strategy, with the way into each of those sides.
Result<ReconcileJob> gatherSides(const Launch& launch, const QString& name, const Against& against);
ReconcileSetup setupOf(const Launch& launch, std::stop_token stop);

} // namespace tidemark
