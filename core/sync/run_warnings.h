#pragma once

#include "core/sync/ingest.h"

namespace tidemark {

/// Tells the journal what the engineer should know about a run that ended well. For inside the journal's last commit.
void addClosingWarnings(Database& database, const Job& job, const Ingest& ingest,
                        const std::optional<Watermark>& watermark, Journal& journal);

} // namespace tidemark
