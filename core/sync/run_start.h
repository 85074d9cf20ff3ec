#pragma once

#include "core/hub/db/database.h"
#include "core/project/strategy.h"
#include "core/state/records/coverage.h"
#include "core/state/records/run.h"

#include <QSet>

namespace tidemark {

/// What the hub held when the run began.
struct RunStart {
    Run run;
    qint64 dataset = 0;
    std::optional<Watermark> watermark;
    std::vector<CoverageRange> coverage;
    bool hasRecords = false;
    QSet<quint64> dismissed;

    /// Checks that the read may begin, and stores its run. Inside a write transaction.
    static Result<RunStart> begin(Database& database, const Job& job, const RunRequest& request, Timestamp now);
};

} // namespace tidemark
