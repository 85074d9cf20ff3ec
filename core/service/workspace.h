#pragma once

#include "core/base/clock.h"
#include "core/workspace/workspace_kind.h"

#include <memory>

namespace tidemark {

class ActivityService;
class AlertService;
class ConnectionService;
class DeliveryService;
class DictionaryService;
class ProbeService;
class ProjectService;
class RecipeService;
class ReconcileService;
class RecordService;
class RolloutService;
class RunService;
class ScheduleService;
class Scheduler;
class StorageService;
class StrategyService;

/// A folder with a datahub in it, and the services through which the console and the command line both use it.
class Workspace {
public:
    /// Under the user's data folder.
    static QString defaultFolder();
    /// Makes or migrates it as need be.
    static Result<std::unique_ptr<Workspace>> open(const QString& folder, WorkspaceKind kind = WorkspaceKind::Real,
                                                   Clock& clock = systemClock());
    /// Cancels its runs, and waits until they have stored what they had.
    ~Workspace();

    QString folder() const;
    /// Its folder's.
    QString name() const;
    QString hubPath() const;
    /// The hubs of the other workspaces that this process schedules, with which it must not mix up secrets.
    void setNeighbours(const QStringList& hubPaths);
    /// Cancels this process's runs, now and from now on.
    void requestStop();

    ProjectService& project();
    ConnectionService& connections();
    RecipeService& recipes();
    StrategyService& strategies();
    ProbeService& probes();
    RunService& runs();
    RecordService& records();
    DictionaryService& dictionaries();
    DeliveryService& deliveries();
    ReconcileService& reconciliation();
    ScheduleService& schedules();
    AlertService& alerts();
    ActivityService& activity();
    RolloutService& rollouts();
    StorageService& storage();
    Scheduler& scheduler();

private:
    struct Parts;
    explicit Workspace(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace tidemark
