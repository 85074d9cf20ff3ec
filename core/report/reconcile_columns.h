#pragma once

#include "core/report/columns.h"
#include "core/state/reconcile/comparison.h"

/// The tables about comparisons.
namespace tidemark {

std::vector<Column<Comparison>> comparisonColumns();
std::vector<Column<ComparedRow>> comparedRowColumns();

} // namespace tidemark
