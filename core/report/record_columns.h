#pragma once

#include "core/report/columns.h"

/// The columns in which one strategy's records are shown and exported.
namespace tidemark {

struct RecordColumn : Column<Record> {
    RecordOrder order;
};

enum class RecordView {
    /// As the source has them.
    Pulled,
    /// With a column for each mapped field.
    Mapped,
    /// The source's id, the hub's, and that of each target which the same records go to.
    IdMap,
    /// How far each has got, and why no further.
    Outbox,
};

std::vector<RecordColumn> recordColumns(RecordView view, const Project& project, const Strategy& strategy);

} // namespace tidemark
