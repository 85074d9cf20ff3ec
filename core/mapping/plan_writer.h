#pragma once

#include "core/hub/risk_store.h"
#include "core/model/brake_plan.h"
#include "core/model/route.h"

namespace tidemark {

/// The braked rows of these tallies, by cause and with samples. The largest comes first.
std::vector<BrakePlan::Line> planLines(Database& database, const Project& project, const Route& route,
                                       const std::vector<RiskStore::Tally>& tallies);

} // namespace tidemark
