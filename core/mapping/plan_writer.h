#pragma once

#include "core/hub/delivery/risk_store.h"
#include "core/project/mapping/route.h"
#include "core/state/delivery/brake_plan.h"

namespace tidemark {

/// The braked rows of these tallies, by cause and with samples. The largest comes first.
std::vector<BrakePlan::Line> planLines(Database& database, const Project& project, const Route& route,
                                       const std::vector<RiskStore::Tally>& tallies);

} // namespace tidemark
