#pragma once

#include "core/sync/pager.h"

/// Mistakes in a strategy that lose rows although every reply looks right. Each fails the full read that finds it.
namespace tidemark {

/// Pages that are numbered from 0, and read from 1.
Result<> checkFirstPage(const Reading& reading, Instant now);

/// Time parameters with which pulls would miss changes. For after a full read that ended at `now`.
Result<> checkTimeFilter(const Reading& reading, const Window& whole, bool windowsHaveEnds);

/// For after a full read: with a wrong field of the parent, each list may just seem empty.
void checkChildren(const Reading& reading);

} // namespace tidemark
