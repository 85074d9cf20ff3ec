#pragma once

#include "ui/page/page.h"

class QMenu;

namespace tidemark {
struct ImportReport;
}

namespace tidemark::ui {

/// The actions on a workspace as a whole, and the console's own settings. They report in `notice`.
class MainMenu : public QObject {
    Q_OBJECT

public:
    MainMenu(Workspace& workspace, Navigator& navigator, Banner* notice, QMenu* menu, bool isDemo);

signals:
    void workspaceRequested(const QString& folder, const QString& notice);
    /// The language or the whole hub is another, so every page must be made anew.
    void renewalRequested(const QString& notice);

private:
    void addMaintenanceActions(QMenu* menu, bool isDemo);
    void addSettings(QMenu* menu);
    void importProject();
    void importQeasy(const QString& path);
    void finishImport(const ImportReport& report);
    void exportProject();
    void copyProject();
    void moveCredentials();

    Workspace& m_workspace;
    Navigator& m_navigator;
    Banner* m_notice;
};

} // namespace tidemark::ui
