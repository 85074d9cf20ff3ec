#pragma once

#include "core/sandbox/options.h"

#include <QMainWindow>

namespace tidemark {
class Demo;
class Workspace;
struct Error;
} // namespace tidemark

namespace tidemark::ui {

class WorkspaceView;

/// The console's one window. It shows the user's workspace or the demo, and opens each only when it is asked for.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(QString folder, const sandbox::Options& demoLedger);
    ~MainWindow() override;

    void showWorkspace();
    void showDemo();
    /// While the demo is shown.
    Demo* demo() const { return m_demo.get(); }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void showFailure(const Error& error);
    void replaceView(QWidget* view);
    bool mayLeave() const;

    QString m_folder;
    sandbox::Options m_demoLedger;
    /// It stays open behind the demo, so that its runs go on.
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<Demo> m_demo;
};

} // namespace tidemark::ui
