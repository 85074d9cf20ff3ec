#pragma once

#include "core/service/maintenance_service.h"
#include "ui/widgets/banner.h"

namespace tidemark::ui {

/// Backing up, restoring and checking a workspace, which need not open. It reports in `notice`, and lives as long.
class MaintenanceActions : public QObject {
    Q_OBJECT

public:
    MaintenanceActions(const QString& folder, WorkspaceKind kind, Banner* notice);

    void backUp();
    void restore();
    void examine();

signals:
    void restored(const QString& sentence);

private:
    MaintenanceService m_maintenance;
    QString m_folder;
    Banner* m_notice;
};

} // namespace tidemark::ui
