#pragma once

#include "core/sync/window_reader.h"

namespace tidemark {

/// Completes a full read whose windows ended at `windowEnd`: reads the rows edited since, then the undated and
/// future-dated rows that every time filter hides. What it cannot show to be whole makes the run unproven.
Result<> readHiddenRows(const Reading& reading, Instant windowEnd, WindowReader& windows);

/// For a full read that has a start, and so cannot read them: says how many rows have no time, if the source tells.
Result<> warnOfUndatedRows(const Reading& reading, bool isCapped);

} // namespace tidemark
