#pragma once

#include "core/probe/draft_reader.h"
#include "core/probe/preview.h"

namespace tidemark::probes {

/// As readPreview(). Where that suggests no paging for a draft that has none, it tries the usual parameters: one that
/// the API knows changes the rows of the second page, even where the list is shorter than a page.
Result<Preview> readPreviewAndTryPaging(DraftReader& reader, const Strategy& draft);

} // namespace tidemark::probes
