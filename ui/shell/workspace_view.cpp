#include "ui/shell/workspace_view.h"

#include "core/service/alert_service.h"
#include "core/service/workspace.h"
#include "core/workspace/change_watcher.h"
#include "ui/pages/alerts/alerts_page.h"
#include "ui/pages/connections/connections_page.h"
#include "ui/pages/deliveries/deliveries_page.h"
#include "ui/pages/dictionaries/dictionaries_page.h"
#include "ui/pages/overview/overview_page.h"
#include "ui/pages/reconcile/reconcile_page.h"
#include "ui/pages/records/records_page.h"
#include "ui/pages/runs/runs_page.h"
#include "ui/pages/scheduling/schedule_page.h"
#include "ui/pages/strategies/strategies_page.h"
#include "ui/shell/main_menu.h"
#include "ui/shell/rail.h"
#include "ui/widgets/focus.h"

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
    auto* menu = new MainMenu(workspace, *this, m_notice, m_rail->workspaceMenu(), topBar != nullptr);
    connect(menu, &MainMenu::workspaceRequested, this, &WorkspaceView::workspaceRequested);
    connect(menu, &MainMenu::renewalRequested, this, &WorkspaceView::renewalRequested);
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

bool WorkspaceView::focusNextPrevChild(bool next)
{
    return moveFocus(window(), next);
}

void WorkspaceView::countAlerts()
{
    m_alertLoader.load([this] { return m_workspace.alerts().list(0); },
                       [this](const Result<std::vector<Alert>>& open) {
                           if (open)
                               m_rail->setFiringAlerts(
                                   std::ranges::count(*open, Alert::State::ScheduledTime, &Alert::state));
                       });
}

Page* WorkspaceView::currentPage() const
{
    return static_cast<Page*>(m_pages->currentWidget());
}

Destination::Page WorkspaceView::shownPage() const
{
    return static_cast<Destination::Page>(m_pages->currentIndex());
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
    m_rail->setCurrent(shownPage());
}

} // namespace tidemark::ui
