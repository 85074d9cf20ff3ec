#include "core/service/maintenance_service.h"

#include "core/base/output_path.h"
#include "core/maintenance/doctor.h"
#include "core/maintenance/support_bundle.h"
#include "core/service/windows_service.h"
#include "core/workspace/workers.h"

namespace tidemark {

MaintenanceService::MaintenanceService(const QString& folder, WorkspaceKind kind)
    : m_workers(std::make_unique<Workers>(folder, systemClock())), m_kind(kind)
{
}

MaintenanceService::~MaintenanceService()
{
    m_workers->stopAndJoin();
}

Task<std::vector<DoctorFinding>> MaintenanceService::examine()
{
    return m_workers->start(Workers::Lane::Waiting, [this]() -> Result<std::vector<DoctorFinding>> {
        std::vector<DoctorFinding> found = tidemark::examine(*m_workers, m_kind);
        if (const auto service = windows_service::examine(m_workers->folder());
            service && m_kind == WorkspaceKind::Real)
            found.push_back(*service);
        return found;
    });
}

Task<> MaintenanceService::writeSupportBundle(const QString& path, const std::vector<DoctorFinding>& findings)
{
    return m_workers->start(Workers::Lane::Waiting, [=, this] {
        return writeOutputFile(path, supportBundle(*m_workers, findings).toUtf8(Json::Layout::Indented) + '\n');
    });
}

Task<qint64> MaintenanceService::backUp(const QString& path)
{
    return m_workers->start(Workers::Lane::Waiting, [this, path] { return backUpHub(*m_workers, path); });
}

Task<Restored> MaintenanceService::restore(const QString& path)
{
    return m_workers->start(Workers::Lane::Waiting, [this, path] { return restoreHub(*m_workers, path); });
}

} // namespace tidemark
