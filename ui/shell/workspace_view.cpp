#include "ui/shell/workspace_view.h"

#include "core/base/files.h"
#include "core/service/alert_service.h"
#include "core/service/change_watcher.h"
#include "core/service/project_service.h"
#include "core/service/workspace.h"
#include "ui/alerts/alerts_page.h"
#include "ui/connections/connections_page.h"
#include "ui/deliveries/deliveries_page.h"
#include "ui/dictionaries/dictionaries_page.h"
#include "ui/editor/qeasy_dialog.h"
#include "ui/overview/overview_page.h"
#include "ui/reconcile/reconcile_page.h"
#include "ui/records/records_page.h"
#include "ui/runs/runs_page.h"
#include "ui/schedule/schedule_page.h"
#include "ui/shell/rail.h"
#include "ui/shell/workspace_menu.h"
#include "ui/strategies/strategies_page.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QStackedWidget>
#include <QTimer>

namespace tidemark::ui {

WorkspaceView::WorkspaceView(Workspace& workspace, const QString& name, QWidget* topBar)
    : m_workspace(workspace), m_rail(new Rail(name)), m_pages(new QStackedWidget)
{
    m_pages->addWidget(new OverviewPage(workspace, *this));
    m_pages->addWidget(new ConnectionsPage(workspace, *this));
    m_pages->addWidget(new StrategiesPage(workspace, *this));
    m_pages->addWidget(new RecordsPage(workspace, *this));
    m_pages->addWidget(new DictionariesPage(workspace, *this));
    m_pages->addWidget(new DeliveriesPage(workspace, *this));
    m_pages->addWidget(new ReconcilePage(workspace, *this));
    m_pages->addWidget(new RunsPage(workspace, *this));
    m_pages->addWidget(new SchedulePage(workspace, *this));
    m_pages->addWidget(new AlertsPage(workspace, *this));

    QVBoxLayout* right = column({m_notice, {m_pages, 1}}, 0);
    if (topBar)
        right->insertWidget(0, topBar);
    setLayout(row({m_rail, {right, 1}}, 0));
    fillMenu(!topBar);
    connect(m_rail, &Rail::chosen, this, [this](Destination::Page page) { go({page}); });

    const auto refresh = [this] {
        if (isVisible())
            currentPage()->refresh();
    };
    connect(new ChangeWatcher(workspace.hubPath(), this), &ChangeWatcher::changed, this, refresh);
    // Time passes, and a run's process can die, without any change to the hub.
    auto* pulse = new QTimer(this);
    pulse->callOnTimeout(this, refresh);
    pulse->callOnTimeout(this, &WorkspaceView::countAlerts);
    pulse->start(2s);
    countAlerts();
}

void WorkspaceView::countAlerts()
{
    m_alertLoader.load([this] { return m_workspace.alerts().list(0); },
                       [this](const Result<std::vector<Alert>>& open) {
                           if (open)
                               m_rail->setFiringAlerts(std::ranges::count(*open, Alert::State::Firing, &Alert::state));
                       });
}

Page* WorkspaceView::currentPage() const
{
    return static_cast<Page*>(m_pages->currentWidget());
}

bool WorkspaceView::mayLeave()
{
    return currentPage()->mayLeave();
}

void WorkspaceView::go(const Destination& destination)
{
    const int index = static_cast<int>(destination.page);
    if (index == m_pages->currentIndex() || mayLeave()) {
        m_pages->setCurrentIndex(index);
        currentPage()->setFocus();
        currentPage()->open(destination);
        currentPage()->refresh();
    }
    m_rail->setCurrent(static_cast<Destination::Page>(m_pages->currentIndex()));
}

void WorkspaceView::fillMenu(bool offersDemo)
{
    QMenu* menu = m_rail->workspaceMenu();
    auto* workspaces = new WorkspaceMenu(m_workspace.folder(), m_notice, this);
    connect(workspaces, &WorkspaceMenu::chosen, this, &WorkspaceView::workspaceRequested);
    menu->addMenu(workspaces);
    menu->addSeparator();
    menu->addAction(tr("Import a project file…"), this, &WorkspaceView::importProject);
    menu->addAction(tr("Export the project file…"), this, &WorkspaceView::exportProject);
    if (offersDemo)
        menu->addAction(tr("Open the demo"), this, &WorkspaceView::openDemo);
    menu->addSeparator();
    QAction* dark = menu->addAction(tr("Dark theme"), this,
                                    [](bool on) { theme::choose(on ? theme::Mode::Dark : theme::Mode::Light); });
    dark->setCheckable(true);
    dark->setChecked(theme::mode() == theme::Mode::Dark);
    menu->addAction(tr("About Tidemark"), this, [this] {
        QMessageBox::about(this, tr("About Tidemark"),
                           plainTip(tr("Tidemark %1, built with Qt %2.\nWorkspace: %3")
                                        .arg(QApplication::applicationVersion(), qVersion(), m_workspace.folder())));
    });
}

void WorkspaceView::importProject()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Import a project file"), {}, tr("JSON files (*.json);;All files (*)"));
    if (path.isEmpty())
        return;
    whenDone(m_workspace.project().importFile(path, {.dryRun = true}), this,
             [this, path](const Result<ImportReport>& trial) {
                 if (!trial || trial->definitions.empty())
                     return importFile(path);
                 // A Qeasy definition has a report to be read first.
                 auto* dialog = new QeasyDialog(m_workspace, this);
                 connect(dialog, &QeasyDialog::imported, this, [this](const QString& name) {
                     go({Destination::Page::Strategies, name});
                 });
                 dialog->openFile(path);
                 dialog->open();
             });
}

void WorkspaceView::importFile(const QString& path)
{
    whenDone(m_workspace.project().importFile(path), this, [this](const Result<ImportReport>& report) {
        if (!m_notice->check(report))
            return;
        QStringList lines{report->summary().text()};
        for (const Message& warning : report->warnings)
            lines.append(warning.text());
        m_notice->sayDone(lines.join(u'\n'), report->warnings.empty() ? Tone::Good : Tone::Warning);
    });
}

void WorkspaceView::exportProject()
{
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Export the project file"), "project.json", tr("JSON files (*.json)"));
    if (path.isEmpty())
        return;
    whenDone(m_workspace.project().exportText(), this, [this, path](const Result<QByteArray>& text) {
        if (m_notice->check(text.and_then([&](const QByteArray& bytes) { return writeFile(path, bytes); })))
            m_notice->sayDone(tr("Exported to %1, without secrets.").arg(path));
    });
}

} // namespace tidemark::ui
