#pragma once

#include "core/hub/db/database.h"
#include "core/state/reconcile/comparison.h"

namespace tidemark {

/// Writes the chosen rows of a comparison as csv or tsv, or as a workbook with a summary and marked cells. Gives their
/// number.
Result<qint64> writeReport(Database& database, qint64 batch, const RowChoice& rows, const QString& path);

} // namespace tidemark
