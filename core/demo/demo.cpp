#include "core/demo/demo.h"

#include "core/base/files.h"
#include "core/demo/drift.h"
#include "core/demo/sandbox/sandbox.h"
#include "core/demo/schedules.h"
#include "core/scheduling/scheduler.h"
#include "core/service/connection_service.h"
#include "core/service/project_service.h"

namespace tidemark {

Demo::Demo(ScratchFolder folder) : m_folder(std::move(folder)) {}

Demo::~Demo()
{
    if (m_workspace)
        m_workspace->requestStop();
}

sandbox::Options Demo::livelyLedger()
{
    return {.editEvery = 2s, .delivers = true, .drifts = true, .readsShop = true, .schedules = true};
}

Result<std::unique_ptr<Demo>> Demo::start(const sandbox::Options& options)
{
    TM_TRY(ScratchFolder folder, ScratchFolder::create(QDir::tempPath()));
    std::unique_ptr<Demo> demo(new Demo(std::move(folder)));
    TM_TRY(demo->m_sandbox, sandbox::Sandbox::start(options));
    TM_CHECK(demo->setUpWorkspace(*options.clock));
    return demo;
}

void Demo::startDrifting()
{
    // Should it fail, as under a fault that the user has switched on, its run says why.
    m_drifting = std::jthread([this] { std::ignore = plantDrift(*m_workspace, *m_sandbox); });
}

void Demo::startSchedules()
{
    m_workspace->scheduler().start(SchedulerInfo::Program::Console);
    m_scheduling = std::jthread([this] { std::ignore = scheduleDemo(*m_workspace); });
}

Result<> Demo::setUpWorkspace(Clock& clock)
{
    TM_TRY(m_workspace, Workspace::open(m_folder.filePath("demo"), WorkspaceKind::Demo, clock));

    const Json project = m_sandbox->project();
    TM_CHECK(writeFile(m_folder.filePath("project.json"), project.toUtf8()));
    TM_CHECK(m_workspace->project().importFile(m_folder.filePath("project.json")).result());
    for (const Json& connection : project["connections"].items()) {
        const QString name = connection["name"].text();
        TM_CHECK(m_workspace->connections().setSecret(name, m_sandbox->secret(name)).result());
    }
    return {};
}

} // namespace tidemark
