#pragma once

#include "core/sync/pager.h"

/// Mistakes in a strategy that lose rows although every reply looks right. Each fails the full read that finds it.
namespace tidemark {

/// Pages that are numbered from 0, and read from 1.
Result<> checkFirstPage(const Reading& reading, Instant now);

/// A start in 1970 is early enough in any unit, so a full read can succeed where every pull would bring nothing.
/// For after windows have brought rows.
Result<> checkUnitOfWindow(const Reading& reading, Instant now);

} // namespace tidemark
