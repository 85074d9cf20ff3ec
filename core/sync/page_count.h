#pragma once

#include "core/sync/pager.h"

namespace tidemark {

/// Whether finding the end of a list with so many rows takes fewer calls than reading it.
bool isWorthCounting(const Source& source, qint64 rows);

/// Counts a list of numbered pages that has no total, by looking for its last page, first where `guess` rows would
/// end. `first` is its first page, with the size that the source really gives. Nothing where it has more than `most`
/// rows, or does not end in an empty page.
Result<std::optional<qint64>> countByLastPage(PagedSource& api, PageQuery first, qint64 guess, qint64 most);

} // namespace tidemark
