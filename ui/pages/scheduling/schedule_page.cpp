#include "ui/pages/scheduling/schedule_page.h"

#include "core/report/scheduling_columns.h"
#include "core/service/schedule_service.h"
#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "ui/pages/scheduling/dependency_graph.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/run_progress.h"
#include "ui/widgets/schedule_switch.h"
#include "ui/widgets/strategy_model.h"

#include <QCoreApplication>
#include <QMenu>
#include <QPointer>
#include <QScrollArea>
#include <QTabWidget>

namespace tidemark::ui {

SchedulePage::SchedulePage(Workspace& workspace, Navigator& navigator)
    : Page(workspace, navigator), m_agenda(strategyModel(this, scheduleColumns(), 1)),
      m_grid(new Grid(m_agenda, "agendaGrid", tr("Strategies in run order"))),
      m_skipped(new ListModel<SkippedTimes>(this, skippedColumns(), &SkippedTimes::id)), m_graph(new DependencyGraph),
      m_switch(new ScheduleSwitch(workspace, m_errors)), m_running(new RunProgress)
{
    auto* skipped = new Grid(m_skipped, "skippedGrid", tr("Skipped runs"));
    skipped->setPlaceholder(tr("No scheduled run has been skipped."));
    auto* tabs = new QTabWidget;
    tabs->setObjectName("scheduleTabs");
    tabs->addTab(makeAgenda(), tr("Run order"));
    tabs->addTab(skipped, tr("Skipped runs"));

    QMenu* menu = addMenu(m_runAll);
    menu->addAction(tr("Pull each, or run a full init if needed"), this, [this] { runAll(false); })
        ->setObjectName("pullAll");
    menu->addAction(tr("Pull and deliver each"), this, [this] { runAll(true); })->setObjectName("deliverAll");
    QPushButton* toStrategies = button(tr("Go to Strategies"), "toStrategies", ButtonStyle::Primary);
    connect(toStrategies, &QPushButton::clicked, this, [this] { m_navigator.go({Destination::Page::Strategies}); });
    m_empty = new EmptyState(holder(column({m_scheduler, {tabs, 1}})), icon("schedule"), tr("Nothing to schedule yet"),
                             tr("Each strategy can have its own schedules for pulls, deliveries and checks."),
                             {toStrategies});
    setContent(tr("Schedule"), row({m_runAll}), m_empty);
}

QWidget* SchedulePage::makeAgenda()
{
    m_grid->setSelectionMode(Grid::SingleSelection);
    connect(m_grid, &Grid::selectedRowChanged, this, &SchedulePage::showSelected);
    connect(m_grid, &Grid::selectedRowChanged, this, [this] {
        if (m_grid->hasFocus() && !selectedName().isEmpty())
            m_navigator.chooseStrategy(selectedName());
    });
    connect(m_graph, &DependencyGraph::chosen, this, [this](const QString& name) {
        m_wanted = name;
        refresh();
    });
    connect(m_running, &RunProgress::cancelRequested, this, [this] {
        whenDone(m_workspace.runs().cancel(selectedName()), this,
                 [this](const Result<bool>& asked) { m_errors->check(asked); });
    });
    QPushButton* edit = button(tr("Edit its schedules"), "editSchedules", ButtonStyle::Plain, "edit");
    QPushButton* runs = button(tr("Show its runs"), "showRuns");
    connect(edit, &QPushButton::clicked, this, [this] {
        m_navigator.go({.page = Destination::Page::Strategies, .name = selectedName(), .schedules = true});
    });
    connect(runs, &QPushButton::clicked, this, [this] { m_navigator.go({Destination::Page::Runs, selectedName()}); });
    QScrollArea* graph = scrolling(column({m_graph}));
    graph->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    QFrame* panel = card(column({row({m_name, m_switch, spring, runs, edit}, 12), m_running, m_waits, {graph, 1}}));
    return splitter(Qt::Vertical, "schedule", m_grid, panel, {260, 260});
}

void SchedulePage::refresh()
{
    m_loader.load([this] { return m_workspace.strategies().overall(); },
                  [this](const Result<WorkspaceStatus>& overall) {
                      if (m_errors->check(overall))
                          showOverall(*overall);
                  });
    m_skipLoader.load([this] { return m_workspace.schedules().skipped({}, 500); },
                      [this](const Result<std::vector<SkippedTimes>>& skipped) {
                          if (m_errors->check(skipped))
                              m_skipped->setItems(*skipped);
                      });
}

void SchedulePage::showOverall(const WorkspaceStatus& overall)
{
    m_empty->setEmpty(overall.statuses.empty());
    m_runAll->setHidden(overall.statuses.empty());
    m_scheduler->say(overall.scheduler ? Tone::Neutral : Tone::Warning, schedulerText(overall.scheduler).text());
    m_agenda->setItems(inRunOrder(overall));
    if (const StrategyStatus* wanted = overall.find(std::exchange(m_wanted, {})))
        m_grid->selectRow(m_agenda->rowOf(wanted->strategy.id));
    if (m_grid->selectedRow() < 0)
        m_grid->selectRow(0);
    showSelected();
}

QString SchedulePage::selectedName() const
{
    const StrategyStatus* status = m_agenda->at(m_grid->selectedRow());
    return status ? status->strategy.name : QString();
}

void SchedulePage::showSelected()
{
    m_graph->setStatuses(m_agenda->items(), selectedName());
    const StrategyStatus* status = m_agenda->at(m_grid->selectedRow());
    if (!status)
        return;
    m_name->setText(status->strategy.name);
    m_switch->showStatus(*status);
    m_running->showRun(status->lastRun);
    if (const ScheduleCursor* waiting = status->blocked(); waiting && !status->isRunning())
        m_waits->say(waiting->obstacle->kind == SkipReason::Kind::Unready ? Tone::Warning : Tone::Neutral,
                     waiting->obstacle->why.text());
    else
        m_waits->clear();
}

void SchedulePage::runAll(bool delivers)
{
    m_runAll->setEnabled(false);
    m_errors->clear();
    const auto follow = [page = QPointer(this), followed = std::make_shared<qint64>()](const Run& run) {
        if (std::exchange(*followed, run.batch) == run.batch)
            return;
        QMetaObject::invokeMethod(QCoreApplication::instance(), [page, name = run.strategy] {
            if (page)
                page->m_wanted = name;
        });
    };
    whenDone(
        m_workspace.schedules().runAll(delivers, follow), this, [this](const Result<std::vector<RunAllStep>>& turns) {
            m_runAll->setEnabled(true);
            if (m_errors->check(turns))
                m_errors->sayDone(runAllText(*turns, m_agenda->rowCount()),
                                  std::ranges::all_of(*turns, &RunAllStep::hasSucceeded) ? Tone::Good : Tone::Warning);
        });
}

} // namespace tidemark::ui
