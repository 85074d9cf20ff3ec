#include "ui/shell/main_window.h"

#include "core/demo/demo.h"
#include "core/service/registry.h"
#include "core/service/windows_service.h"
#include "core/service/workspace_manager.h"
#include "ui/maintenance/maintenance_actions.h"
#include "ui/shell/demo_bar.h"
#include "ui/shell/workspace_menu.h"
#include "ui/shell/workspace_view.h"
#include "ui/widgets/desktop_notifier.h"
#include "ui/widgets/empty_state.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QScreen>
#include <QSettings>
#include <QSystemTrayIcon>

namespace tidemark::ui {

MainWindow::MainWindow(QString folder, const sandbox::Options& demoLedger)
    : m_folder(std::move(folder)), m_demoLedger(demoLedger),
      m_manager(std::make_unique<WorkspaceManager>(SchedulerInfo::Program::Console))
{
    connect(m_manager.get(), &WorkspaceManager::joined, this,
            [this](Workspace* workspace) { m_heralds[workspace] = std::make_unique<DesktopNotifier>(*workspace); });
    connect(m_manager.get(), &WorkspaceManager::leaving, this,
            [this](Workspace* workspace) { m_heralds.erase(workspace); });
    setWindowIcon(QIcon(":/icons/tidemark.svg"));
    m_tray = new QSystemTrayIcon(windowIcon(), this);
    m_tray->setToolTip("Tidemark");
    connect(m_tray, &QSystemTrayIcon::messageClicked, this, &MainWindow::comeForward);
    connect(m_tray, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
        if (reason != QSystemTrayIcon::Context)
            comeForward();
    });
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1280, 720).boundedTo(screen()->availableSize() - QSize(0, 32))); // Less a title bar.
}

MainWindow::~MainWindow()
{
    // The pages go first, since they use the workspaces.
    replaceView(nullptr);
}

QString MainWindow::usualFolder()
{
    const QString last = QSettings().value("workspace").toString();
    return registry::folders().value_or(QStringList()).contains(last) && QDir(last).exists()
               ? last
               : Workspace::defaultFolder();
}

void MainWindow::showWorkspace()
{
    if (mayLeave())
        openWorkspace(Destination::Page::Overview, {});
}

void MainWindow::openWorkspace(Destination::Page page, const QString& notice)
{
    closeDemo();
    QLabel* waiting = label(tr("Opening the workspace…"), TextStyle::Muted);
    waiting->setAlignment(Qt::AlignCenter);
    replaceView(waiting);
    m_manager->openInBackground(m_folder, waiting, [=, this](const Result<Workspace*>& opened) {
        if (!opened)
            return showFailure(opened.error());
        Workspace& workspace = **opened;
        const bool isDefault = workspace.folder() == Workspace::defaultFolder();
        setWindowTitle(isDefault ? "Tidemark" : tr("%1 – Tidemark").arg(workspace.name()));
        WorkspaceView* view = showView(workspace, isDefault ? tr("Workspace") : workspace.name(), nullptr);
        view->go({page});
        view->warn(notice);
    });
}

void MainWindow::switchTo(const QString& folder, const QString& notice)
{
    if (!mayLeave())
        return;
    m_folder = folder;
    QSettings().setValue("workspace", folder);
    openWorkspace(Destination::Page::Overview, notice);
}

void MainWindow::showDemo()
{
    if (!mayLeave())
        return;
    closeDemo();
    Result<std::unique_ptr<Demo>> started = Demo::start(m_demoLedger);
    if (!started)
        return showFailure(started.error());
    m_demo = std::move(*started);
    m_heralds[&m_demo->workspace()] = std::make_unique<DesktopNotifier>(m_demo->workspace());
    if (m_demoLedger.drifts)
        m_demo->startDrifting();
    if (m_demoLedger.schedules)
        m_demo->startSchedules();
    showDemoView()->go({Destination::Page::Strategies});
}

WorkspaceView* MainWindow::showDemoView()
{
    auto* bar = new DemoBar(m_demo->sandbox());
    connect(bar, &DemoBar::leaveRequested, this, &MainWindow::showWorkspace, Qt::QueuedConnection);
    setWindowTitle(tr("Tidemark (demo)"));
    WorkspaceView* view = showView(m_demo->workspace(), tr("Demo"), bar);
    connect(bar, &DemoBar::showpieceChosen, view, &WorkspaceView::go);
    return view;
}

void MainWindow::renew(const QString& notice)
{
    if (!mayLeave())
        return;
    const auto* old = qobject_cast<WorkspaceView*>(centralWidget());
    const Destination::Page page = old ? old->shownPage() : Destination::Page::Overview;
    if (!m_demo)
        return openWorkspace(page, notice);
    replaceView(nullptr);
    WorkspaceView* view = showDemoView();
    view->go({page});
    view->warn(notice);
}

void MainWindow::closeDemo()
{
    replaceView(nullptr);
    if (m_demo)
        m_heralds.erase(&m_demo->workspace());
    m_demo.reset();
}

WorkspaceView* MainWindow::showView(Workspace& workspace, const QString& name, QWidget* topBar)
{
    auto* view = new WorkspaceView(workspace, name, topBar, m_manager.get());
    // Queued, since the view is destroyed by what it asks for.
    connect(view, &WorkspaceView::demoRequested, this, &MainWindow::showDemo, Qt::QueuedConnection);
    connect(view, &WorkspaceView::workspaceRequested, this, &MainWindow::switchTo, Qt::QueuedConnection);
    connect(view, &WorkspaceView::renewalRequested, this, &MainWindow::renew, Qt::QueuedConnection);
    replaceView(view);
    setUpTray();
    return view;
}

void MainWindow::showFailure(const Error& error)
{
    QPushButton* retry = button(tr("Open the workspace again"), "retry", ButtonStyle::Primary);
    connect(retry, &QPushButton::clicked, this, &MainWindow::showWorkspace, Qt::QueuedConnection);
    QPushButton* another = button(tr("Open another"), "anotherWorkspace");
    auto* errors = new Banner;
    auto* menu = new WorkspaceMenu(m_folder, errors, another);
    connect(
        menu, &WorkspaceMenu::chosen, this, [this](const QString& folder) { switchTo(folder, {}); },
        Qt::QueuedConnection);
    another->setMenu(menu);
    another->setProperty("menu", true);
    auto* actions = new MaintenanceActions(m_folder, WorkspaceKind::Real, errors);
    connect(actions, &MaintenanceActions::restored, this, &MainWindow::renew, Qt::QueuedConnection);
    QPushButton* restore = button(tr("Restore a backup…"), "restoreBackup");
    connect(restore, &QPushButton::clicked, actions, &MaintenanceActions::restore);
    QPushButton* doctor = button(tr("Check this installation…"), "doctor");
    connect(doctor, &QPushButton::clicked, actions, &MaintenanceActions::examine);
    auto* failure = new EmptyState(new QWidget, statusIcon(Tone::Bad), tr("Cannot open the workspace"), error.text(),
                                   {retry, another, restore, doctor});
    failure->setEmpty(true);
    replaceView(holder(column({errors, {failure, 1}})));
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

QStringList MainWindow::scheduledHere() const
{
    // A running service takes over the registered ones.
    const bool hasService =
        windows_service::status().value_or(windows_service::Status()).state == windows_service::State::Running;
    const QStringList takenOver = hasService ? registry::folders().value_or(QStringList()) : QStringList();
    QStringList names;
    for (const NamedStatus& one : m_manager->statuses()) {
        if (!takenOver.contains(one.folder) && one.overall && one.overall->hasSchedulesOn() && one.overall->scheduler &&
            one.overall->scheduler->pid == QApplication::applicationPid())
            names.append(one.workspace);
    }
    return names;
}

void MainWindow::setUpTray()
{
    auto* menu = new QMenu(this);
    menu->addAction(tr("Show the console"), this, &MainWindow::comeForward)->setObjectName("showConsole");
    menu->addAction(tr("Quit, and stop the schedules"), this, [this] {
        if (mayLeave())
            QApplication::exit();
    });
    const std::unique_ptr<QMenu> former(m_tray->contextMenu());
    m_tray->setContextMenu(menu);
}

void MainWindow::comeForward()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

void MainWindow::hideToTray()
{
    m_tray->show();
    if (const QString doing = tr("Tidemark is running the schedules"); m_tray->toolTip() != doing) {
        m_tray->setToolTip(doing);
        m_tray->showMessage(doing, tr("Use this icon to quit."));
    }
    hide();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue("geometry", saveGeometry());
    event->ignore();
    if (!mayLeave())
        return;
    const QStringList scheduled = scheduledHere();
    if (!scheduled.isEmpty() && QSystemTrayIcon::isSystemTrayAvailable())
        return hideToTray();
    event->setAccepted(
        scheduled.isEmpty() ||
        confirm(this, tr("Quit, and stop the schedules of %1?").arg(joinItems(scheduled)),
                tr("No pulls, deliveries or alerts happen until a console or \"tidemark daemon\" is running."),
                tr("Quit")));
}

} // namespace tidemark::ui
