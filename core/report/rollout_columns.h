#pragma once

#include "core/report/columns.h"
#include "core/state/scheduling/rollout.h"

/// The tables of the rollout checklist.
namespace tidemark {

std::vector<Column<Rollout::Item>> rolloutColumns();
std::vector<Column<TrialDay>> trialDayColumns();

} // namespace tidemark
