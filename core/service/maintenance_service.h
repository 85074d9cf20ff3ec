#pragma once

#include "core/maintenance/backup.h"
#include "core/report/doctor_finding.h"
#include "core/service/workspace.h"
#include "core/workspace/task.h"

namespace tidemark {

/// Examines, backs up and restores a workspace. Unlike its services, it needs no hub that opens.
class MaintenanceService {
public:
    explicit MaintenanceService(const QString& folder, WorkspaceKind kind = WorkspaceKind::Real);
    /// Gives up on what is under way, but for a restore.
    ~MaintenanceService();

    Task<std::vector<DoctorFinding>> examine();
    Task<> writeSupportBundle(const QString& path, const std::vector<DoctorFinding>& findings);
    /// Gives the backup's size.
    Task<qint64> backUp(const QString& path);
    Task<Restored> restore(const QString& path);

private:
    std::unique_ptr<Workers> m_workers;
    WorkspaceKind m_kind;
};

} // namespace tidemark
