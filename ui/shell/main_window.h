#pragma once

#include "core/demo/sandbox/options.h"
#include "ui/page/page.h"

#include <QMainWindow>

#include <map>

class QSystemTrayIcon;

namespace tidemark {
class Demo;
class WorkspaceManager;
class Workspace;
struct Error;
} // namespace tidemark

namespace tidemark::ui {

class DesktopNotifier;
class WorkspaceView;

/// The console's one window. It shows a workspace or the demo. Once it has shown a workspace, it schedules all the
/// registered ones.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(QString folder, const sandbox::Options& demoLedger);
    ~MainWindow() override;

    /// The workspace that was last switched to.
    static QString usualFolder();

    /// It is opened on another thread, and shown when that is done.
    void showWorkspace();
    void showDemo();
    /// While the demo is shown.
    Demo* demo() const { return m_demo.get(); }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void openWorkspace(Destination::Page page, const QString& notice);
    void showFailure(const Error& error);
    void replaceView(QWidget* view);
    WorkspaceView* showView(Workspace& workspace, const QString& name, QWidget* topBar);
    WorkspaceView* showDemoView();
    /// Makes every page anew, and stays on the one that is shown.
    void renew(const QString& notice);
    void switchTo(const QString& folder, const QString& notice);
    void closeDemo();
    bool mayLeave() const;
    /// The workspaces whose schedules would stop with this process.
    QStringList scheduledHere() const;
    /// In the present language.
    void setUpTray();
    void comeForward();
    void hideToTray();

    QString m_folder;
    sandbox::Options m_demoLedger;
    /// It stays open behind the demo, so that its runs go on.
    std::unique_ptr<WorkspaceManager> m_manager;
    std::unique_ptr<Demo> m_demo;
    std::map<const Workspace*, std::unique_ptr<DesktopNotifier>> m_heralds;
    QSystemTrayIcon* m_tray = nullptr;
};

} // namespace tidemark::ui
