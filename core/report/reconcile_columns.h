#pragma once

#include "core/report/columns.h"
#include "core/state/reconcile/comparison.h"
#include "core/state/reconcile/live_comparison.h"

/// The tables about comparisons.
namespace tidemark {

std::vector<Column<Comparison>> comparisonColumns();
std::vector<Column<ComparedRow>> comparedRowColumns();

/// Only for the sides that have the row.
std::vector<Column<LiveComparison::Line>> liveColumns(const LiveComparison& comparison);

} // namespace tidemark
