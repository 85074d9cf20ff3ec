#pragma once

#include "core/sync/pager.h"

namespace tidemark {

/// Completes a full read whose windows ended at `windowEnd`: reads the rows edited since, then the undated and
/// future-dated rows that every time filter hides. What it cannot show to be whole makes the run unproven.
/// Gives false where the source would not list them at all.
Result<bool> readHiddenRows(const Reading& reading, Instant windowEnd, bool windowsAreIgnored);

} // namespace tidemark
