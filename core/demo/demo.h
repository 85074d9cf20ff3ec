#pragma once

#include "core/base/scratch_folder.h"
#include "core/demo/sandbox/options.h"
#include "core/service/workspace.h"

#include <thread>

namespace tidemark {

namespace sandbox {
class Sandbox;
}

/// A sandbox, and a throwaway workspace that is set up to read from it. It touches no real workspace and no keychain.
class Demo {
public:
    /// A ledger of 20,000 materials under Kingdee's quota, which somebody keeps editing.
    static sandbox::Options livelyLedger();

    static Result<std::unique_ptr<Demo>> start(const sandbox::Options& options);
    ~Demo();

    /// Plants drift in the background.
    void startDrifting();
    /// Gives some strategies schedules that fire every minute, initialises them in the background, and runs them.
    void startSchedules();

    Workspace& workspace() { return *m_workspace; }
    sandbox::Sandbox& sandbox() { return *m_sandbox; }

private:
    explicit Demo(ScratchFolder folder);
    Result<> setUpWorkspace(Clock& clock);

    ScratchFolder m_folder;
    std::unique_ptr<sandbox::Sandbox> m_sandbox;
    std::unique_ptr<Workspace> m_workspace;
    std::jthread m_drifting;
    std::jthread m_scheduling;
};

} // namespace tidemark
