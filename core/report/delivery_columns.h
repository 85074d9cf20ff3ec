#pragma once

#include "core/report/columns.h"
#include "core/state/delivery/outbox.h"

/// The tables about the outbox and the change brake's plan.
namespace tidemark {

std::vector<Column<BrakePlan::Line>> planLineColumns();
std::vector<Column<BrakePlan::Sample>> planSampleColumns();
std::vector<Column<Cause>> causeColumns();

} // namespace tidemark
