#pragma once

#include "core/model/tables.h"

/// The columns in which one strategy's records are shown and exported.
namespace tidemark {

/// The id map: code, name, the source's id, the hub's, and that of each target which the same records go to.
std::vector<Column<Record>> idColumns(const Project& project, const Strategy& strategy);
/// How far the row has got, and why no further.
std::vector<Column<Record>> deliveryColumns();
/// One for each of the strategy's mapped fields.
std::vector<Column<Record>> mappedColumns(const Strategy& strategy);

} // namespace tidemark
