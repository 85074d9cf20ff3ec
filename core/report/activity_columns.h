#pragma once

#include "core/report/columns.h"
#include "core/state/alerts/activity.h"

/// The figures behind the overview's charts, as tables.
namespace tidemark {

std::vector<Column<Throughput>> throughputColumns();
std::vector<Column<CallLoad>> callLoadColumns();
std::vector<Column<AgeBand>> ageBandColumns();

} // namespace tidemark
