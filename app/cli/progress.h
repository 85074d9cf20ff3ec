#pragma once

#include "app/cli/session.h"
#include "core/platform/interrupt.h"
#include "core/state/records/run.h"

namespace tidemark::cli {

/// While it lives, Ctrl+C cancels the workspace's runs.
class Watch {
public:
    explicit Watch(Workspace& workspace) : m_interrupt([&workspace] { workspace.requestStop(); }) {}

    /// Gives a terminal a progress bar, and a log a line for each delay.
    static std::function<void(const Run&)> observer();

private:
    platform::InterruptHandler m_interrupt;
};

/// Runs a strategy under a Watch.
Result<Run> runWithProgress(Workspace& workspace, const QString& strategy, const RunRequest& request);

/// Prints a run's result, its warnings and its error, and gives the exit code that goes with them.
Exit reportRun(const Run& run, bool json);

/// "material, Pull, batch 7: 12 rows: 3 new, 2 changed; 4 requests in 0.6 s"
Message headline(const Run& run);
Message planHint(const QString& strategy);

} // namespace tidemark::cli
