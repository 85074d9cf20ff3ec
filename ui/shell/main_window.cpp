#include "ui/shell/main_window.h"

#include "core/demo/demo.h"
#include "ui/shell/demo_bar.h"
#include "ui/shell/workspace_view.h"
#include "ui/widgets/empty_state.h"

#include <QCloseEvent>
#include <QDir>
#include <QSettings>

namespace tidemark::ui {

MainWindow::MainWindow(QString folder, const sandbox::Options& demoLedger)
    : m_folder(std::move(folder)), m_demoLedger(demoLedger)
{
    setWindowIcon(QIcon(":/icons/tidemark.svg"));
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(1280, 720);
}

MainWindow::~MainWindow()
{
    // The pages go first, since they use the workspaces.
    replaceView(nullptr);
}

void MainWindow::showWorkspace()
{
    if (!mayLeave())
        return;
    replaceView(nullptr);
    m_demo.reset();
    if (!m_workspace) {
        Result<std::unique_ptr<Workspace>> opened = Workspace::open(m_folder);
        if (!opened)
            return showFailure(opened.error());
        m_workspace = std::move(*opened);
    }
    const QString name =
        m_folder == Workspace::defaultFolder() ? tr("Workspace") : QDir(m_workspace->folder()).dirName();
    auto* view = new WorkspaceView(*m_workspace, name, nullptr);
    // Queued, since the view is destroyed by what it asks for.
    connect(view, &WorkspaceView::demoRequested, this, &MainWindow::showDemo, Qt::QueuedConnection);
    replaceView(view);
    setWindowTitle("Tidemark");
    view->go({Destination::Page::Overview});
}

void MainWindow::showDemo()
{
    if (!mayLeave())
        return;
    Result<std::unique_ptr<Demo>> started = Demo::start(m_demoLedger);
    if (!started)
        return showFailure(started.error());
    auto* bar = new DemoBar((*started)->sandbox());
    connect(bar, &DemoBar::leaveRequested, this, &MainWindow::showWorkspace, Qt::QueuedConnection);
    auto* view = new WorkspaceView((*started)->workspace(), tr("Demo"), bar);
    connect(view, &WorkspaceView::demoRequested, this, &MainWindow::showDemo, Qt::QueuedConnection);
    replaceView(view);
    m_demo = std::move(*started);
    if (m_demoLedger.drifts)
        m_demo->startDrifting();
    setWindowTitle(tr("Tidemark (demo)"));
    view->go({Destination::Page::Strategies});
}

void MainWindow::showFailure(const Error& error)
{
    QPushButton* retry = button(tr("Open the workspace again"), "retry", ButtonStyle::Primary);
    connect(retry, &QPushButton::clicked, this, &MainWindow::showWorkspace, Qt::QueuedConnection);
    auto* failure =
        new EmptyState(new QWidget, statusIcon(Tone::Bad), tr("It cannot be opened"), error.text(), {retry});
    failure->setEmpty(true);
    replaceView(failure);
}

void MainWindow::replaceView(QWidget* view)
{
    delete takeCentralWidget();
    setCentralWidget(view);
}

bool MainWindow::mayLeave() const
{
    auto* view = qobject_cast<WorkspaceView*>(centralWidget());
    return !view || view->mayLeave();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayLeave());
    QSettings().setValue("geometry", saveGeometry());
}

} // namespace tidemark::ui
