#pragma once

#include "core/sync/window_reader.h"

namespace tidemark {

/// Completes a full read whose windows ended at `windowEnd`: reads the rows edited since, then the undated and
/// future-dated rows that every time filter hides. What it cannot show to be whole makes the run unproven. Gives the
/// sum of the passes' last totals, as far as the source has any.
Result<qint64> readHiddenRows(const Reading& reading, Instant windowEnd, WindowReader& windows);

/// Whether that sum has rows that neither the run nor the latest edits bring. A row that is enabled without a new time
/// moves into a pass that has been read, out of one that has not.
Result<bool> lacksMovedRows(const Reading& reading, Instant windowEnd, qint64 total);

/// For a full read that has a start, and so cannot read them: says how many rows have no time, if the source tells.
Result<> warnOfUndatedRows(const Reading& reading, bool isCapped);

} // namespace tidemark
