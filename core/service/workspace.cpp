#include "core/service/workspace.h"

#include "core/alerts/alert_evaluator.h"
#include "core/alerts/notification_sender.h"
#include "core/base/files.h"
#include "core/base/output_path.h"
#include "core/hub/project/project_store.h"
#include "core/maintenance/retention_job.h"
#include "core/platform/files.h"
#include "core/platform/process.h"
#include "core/scheduling/daily_count.h"
#include "core/scheduling/run_starter.h"
#include "core/scheduling/scheduler.h"
#include "core/service/activity_service.h"
#include "core/service/alert_service.h"
#include "core/service/connection_service.h"
#include "core/service/delivery_service.h"
#include "core/service/dictionary_service.h"
#include "core/service/probe_service.h"
#include "core/service/project_service.h"
#include "core/service/recipe_service.h"
#include "core/service/reconcile_service.h"
#include "core/service/record_service.h"
#include "core/service/rollout_service.h"
#include "core/service/run_service.h"
#include "core/service/schedule_service.h"
#include "core/service/storage_service.h"
#include "core/service/strategy_service.h"
#include "core/workspace/leftovers.h"
#include "core/workspace/secrets.h"
#include "core/workspace/workers.h"

namespace tidemark {

struct Workspace::Parts {
    QString folder;
    std::unique_ptr<Workers> workers;
    Secrets secrets;
    ProjectService project{*workers, secrets};
    ConnectionService connections{*workers, secrets};
    RecipeService recipes{*workers};
    StrategyService strategies{*workers, secrets};
    ProbeService probes{*workers, secrets};
    RunService runs{*workers, secrets};
    RecordService records{*workers};
    DictionaryService dictionaries{*workers};
    DeliveryService deliveries{*workers, secrets};
    ReconcileService reconciliation{*workers, secrets};
    ScheduleService schedules{*workers, secrets};
    AlertService alerts{*workers, secrets};
    ActivityService activity{*workers};
    RolloutService rollouts{*workers};
    StorageService storage{*workers};
    Scheduler scheduler{*workers};
};

QString Workspace::defaultFolder()
{
    return platform::dataFolder() + "/default";
}

Result<std::unique_ptr<Workspace>> Workspace::open(const QString& folder, WorkspaceKind kind, Clock& clock)
{
    TM_CHECK(checkPathNames(folder));
    auto workers = std::make_unique<Workers>(folder, clock);
    const QString path = workers->folder();
    TM_CHECK(makePrivateFolder(path));
    TM_CHECK(makePrivateFolder(workers->stateFolder()));
    removeLeftovers(*workers);
    TM_TRY(const std::unique_ptr<Database> database, Database::open(workers->hubPath()));
    for (const QString& own : workers->ownFiles())
        platform::makePrivate(own);
    TM_TRY(QString uuid, database->read([&] { return ProjectStore(*database).workspaceUuid(); }));

    const bool isReal = kind == WorkspaceKind::Real;
    std::unique_ptr<Parts> parts(new Parts{path, std::move(workers),
                                           Secrets(isReal ? keychainVault() : memoryVault(), std::move(uuid),
                                                   isReal ? Secrets::Environment::Use : Secrets::Environment::Ignore)});
    return std::unique_ptr<Workspace>(new Workspace(std::move(parts)));
}

Workspace::Workspace(std::unique_ptr<Parts> parts) : m_parts(std::move(parts))
{
    Scheduler& scheduler = m_parts->scheduler;
    Secrets& secrets = m_parts->secrets;
    const RunStarter& starter = scheduler.addJob<RunStarter>(secrets);
    scheduler.addJob<AlertEvaluator>(secrets, starter);
    scheduler.addJob<DailyCount>(secrets, starter);
    scheduler.addJob<RetentionJob>();
    // Last, so that a heartbeat goes only after the others have done their part.
    scheduler.addJob<NotificationSender>(secrets);
}

Workspace::~Workspace()
{
    m_parts->workers->requestStop();
    m_parts->scheduler.join();
    m_parts->workers->stopAndJoin();
}

QString Workspace::folder() const
{
    return m_parts->folder;
}

QString Workspace::name() const
{
    return m_parts->workers->name();
}

void Workspace::setNeighbours(const QStringList& hubPaths)
{
    m_parts->secrets.setNeighbours(hubPaths);
}

QString Workspace::hubPath() const
{
    return m_parts->workers->hubPath();
}

void Workspace::requestStop()
{
    m_parts->workers->requestStop();
}

ProjectService& Workspace::project()
{
    return m_parts->project;
}

ConnectionService& Workspace::connections()
{
    return m_parts->connections;
}

RecipeService& Workspace::recipes()
{
    return m_parts->recipes;
}

StrategyService& Workspace::strategies()
{
    return m_parts->strategies;
}

ProbeService& Workspace::probes()
{
    return m_parts->probes;
}

RunService& Workspace::runs()
{
    return m_parts->runs;
}

RecordService& Workspace::records()
{
    return m_parts->records;
}

DictionaryService& Workspace::dictionaries()
{
    return m_parts->dictionaries;
}

DeliveryService& Workspace::deliveries()
{
    return m_parts->deliveries;
}

ReconcileService& Workspace::reconciliation()
{
    return m_parts->reconciliation;
}

ScheduleService& Workspace::schedules()
{
    return m_parts->schedules;
}

AlertService& Workspace::alerts()
{
    return m_parts->alerts;
}

ActivityService& Workspace::activity()
{
    return m_parts->activity;
}

RolloutService& Workspace::rollouts()
{
    return m_parts->rollouts;
}

StorageService& Workspace::storage()
{
    return m_parts->storage;
}

Scheduler& Workspace::scheduler()
{
    return m_parts->scheduler;
}

} // namespace tidemark
