#pragma once

#include "core/sync/window_reader.h"

namespace tidemark {

struct RunSetup {
    Database& database;
    CallEnvironment environment;
    /// Called on the run's thread after each commit.
    RunObserver observer;
    ReadLimits limits;
    Ingest::Witness witness;
};

/// Carries out one run on the calling thread, which must hold the strategy's lock. A run that began is returned
/// however it ended; an error means that it could not begin.
Result<Run> performRun(const Job& job, const RunRequest& request, const RunSetup& setup);

} // namespace tidemark
