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
#include "ui/pages/workspaces/workspaces_page.h"
#include "ui/shell/command_palette.h"
#include "ui/shell/main_menu.h"
#include "ui/shell/rail.h"
#include "ui/widgets/focus.h"

#include <QMenu>
#include <QStackedWidget>
#include <QTimer>

namespace tidemark::ui {

namespace {

bool showsOneStrategy(Destination::Page page)
{
    using To = Destination::Page;
    return page == To::Strategies || page == To::Records || page == To::Deliveries || page == To::Reconcile ||
           page == To::Runs || page == To::Schedule;
}

} // namespace

WorkspaceView::WorkspaceView(Workspace& workspace, const QString& name, QWidget* topBar, WorkspaceManager* manager)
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
    m_pages->addWidget(new WorkspacesPage(workspace, *this, manager));
    for (Page* page : m_pages->findChildren<Page*>(Qt::FindDirectChildrenOnly)) {
        connect(page, &Page::savedForLeaving, this, [this] {
            if (m_afterSaving)
                go(*std::exchange(m_afterSaving, {}));
        });
    }

    QVBoxLayout* right = column({m_notice, {m_pages, 1}}, 0);
    if (topBar)
        right->insertWidget(0, topBar);
    setLayout(row({m_rail, {right, 1}}, 0));
    auto* menu = new MainMenu(workspace, *this, m_notice, m_rail->workspaceMenu(), topBar != nullptr);
    connect(menu, &MainMenu::workspaceRequested, this, &WorkspaceView::workspaceRequested);
    connect(menu, &MainMenu::renewalRequested, this, &WorkspaceView::renewalRequested);
    connect(m_rail, &Rail::chosen, this, &WorkspaceView::showPage);
    connect(m_rail, &Rail::searchRequested, this, &WorkspaceView::openPalette);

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
                               m_rail->setFiringAlerts(std::ranges::count(*open, Alert::State::Firing, &Alert::state));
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
    m_afterSaving.reset();
    if (index == m_pages->currentIndex() || mayLeave()) {
        m_pages->setCurrentIndex(index);
        if (showsOneStrategy(destination.page) && !destination.name.isEmpty())
            chooseStrategy(destination.name);
        currentPage()->setFocus();
        currentPage()->open(destination);
        currentPage()->refresh();
    }
    if (currentPage()->leavesOnceSaved())
        m_afterSaving = destination;
    m_rail->setCurrent(shownPage());
}

void WorkspaceView::chooseStrategy(const QString& name)
{
    m_strategy = name;
    m_strategyOnPage[shownPage()] = name;
}

void WorkspaceView::showPage(Destination::Page page)
{
    // A page that has it already keeps its filters.
    const bool follows = showsOneStrategy(page) && m_strategyOnPage[page] != m_strategy;
    go({page, follows ? m_strategy : QString()});
}

void WorkspaceView::openPalette()
{
    auto* palette = new CommandPalette(m_workspace, *this, this);
    for (QAbstractButton* page : m_rail->pageButtons())
        palette->offer({page->text().trimmed(), tr("Page"), page->icon(), [page] { page->click(); }});
    palette->offerActionsOf(*m_rail->workspaceMenu());
    palette->open();
}

void WorkspaceView::warn(const QString& text)
{
    if (!text.isEmpty())
        m_notice->sayDone(text, Tone::Warning);
}

} // namespace tidemark::ui
