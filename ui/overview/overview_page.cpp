#include "ui/overview/overview_page.h"

#include "core/base/clock.h"
#include "core/service/project_service.h"
#include "core/service/run_service.h"
#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "ui/overview/throughput_chart.h"
#include "ui/overview/tile.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/strategy_model.h"

#include <QComboBox>

namespace tidemark::ui {
namespace {

using State = StrategyStatus::State;

struct Span {
    Seconds length;
    Seconds step;
};
constexpr Span spans[] = {{3min, 2s}, {1h, 30s}, {24h, 15min}, {7 * 24h, 2h}};

bool isRunning(const StrategyStatus& status)
{
    return status.state() == State::Running;
}

bool isTroubled(const StrategyStatus& status)
{
    return status.state() == State::Failed || status.state() == State::NeedsPerson;
}

} // namespace

OverviewPage::OverviewPage(Workspace& workspace, Navigator& navigator)
    : Page(workspace, navigator), m_records(new Tile(tr("Records in the hub"), "recordsTile")),
      m_pulled(new Tile(tr("Rows pulled in this period"), "pulledTile")),
      m_running(new Tile(tr("Running now"), "runningTile")), m_troubled(new Tile(tr("Need attention"), "troubledTile")),
      m_range(new QComboBox), m_chart(new ThroughputChart), m_strategies(strategyModel(this))
{
    QPushButton* demo = button(tr("Try the demo"), "tryDemo", ButtonStyle::Primary, "demo");
    QPushButton* connection = button(tr("Add a real connection"), "firstConnection", ButtonStyle::Plain, "connections");
    connect(demo, &QPushButton::clicked, this, [this] { m_navigator.openDemo(); });
    connect(connection, &QPushButton::clicked, this,
            [this] { m_navigator.go({.page = Destination::Page::Connections, .createNew = true}); });
    m_welcome =
        new EmptyState(makeDashboard(), icon("tidemark"), tr("Welcome to Tidemark"),
                       tr("Pull master data from Kingdee or any paged REST API, and see the proof that no row was "
                          "lost. The demo needs no account."),
                       {demo, connection});
    setContent(tr("Overview"), row({}), m_welcome);
}

QWidget* OverviewPage::makeDashboard()
{
    m_range->addItems({tr("Last 3 minutes"), tr("Last hour"), tr("Last day"), tr("Last week")});
    m_range->setAccessibleName(tr("Period"));
    connect(m_range, &QComboBox::activated, this, &OverviewPage::refreshChart);
    connect(m_chart, &ThroughputChart::stepChosen, this,
            [this](const Window& step) { m_navigator.go({.page = Destination::Page::Runs, .during = step}); });
    connect(m_records, &Tile::clicked, this, [this] { m_navigator.go({Destination::Page::Records}); });
    connect(m_pulled, &Tile::clicked, this, [this] { m_navigator.go({Destination::Page::Runs}); });
    connect(m_running, &Tile::clicked, this, [this] { openFirst(isRunning); });
    connect(m_troubled, &Tile::clicked, this, [this] { openFirst(isTroubled); });

    auto* grid = new Grid(m_strategies, "overviewGrid", tr("Strategies"));
    grid->setPlaceholder(tr("No strategies yet. Add one on the Strategies page."));
    const auto openStrategy = [this](const QModelIndex& index) {
        m_navigator.go({Destination::Page::Strategies, m_strategies->at(index.row())->strategy.name});
    };
    connect(grid, &Grid::activated, this, openStrategy);

    QFrame* chartCard = card(
        column({row({label(tr("Rows pulled"), TextStyle::Heading), m_stepCaption, spring, m_range}), {m_chart, 1}}));
    return holder(column({row({m_records, m_pulled, m_running, m_troubled}, 12), {chartCard, 5}, {grid, 4}}, 12));
}

void OverviewPage::refresh()
{
    m_projectLoader.load([this] { return m_workspace.project().load(); },
                         [this](const Result<Project>& project) {
                             if (m_errors->check(project))
                                 m_welcome->setEmpty(project->connections.empty());
                         });
    m_statusLoader.load([this] { return m_workspace.strategies().statuses(); },
                        [this](const Result<std::vector<StrategyStatus>>& statuses) {
                            if (m_errors->check(statuses))
                                showStatuses(*statuses);
                        });
    refreshChart();
}

void OverviewPage::showStatuses(const std::vector<StrategyStatus>& statuses)
{
    qint64 records = 0;
    for (const StrategyStatus& status : statuses)
        records += status.records.live;
    m_records->setFigure(countText(records));
    m_running->setFigure(countText(std::ranges::count_if(statuses, isRunning)));
    m_troubled->setFigure(countText(std::ranges::count_if(statuses, isTroubled)));
    m_strategies->setItems(statuses);
}

void OverviewPage::refreshChart()
{
    const Span span = spans[m_range->currentIndex()];
    const Instant now = toInstant(systemClock().now());
    const Instant end = now - now.time_since_epoch() % span.step + span.step;
    const Window range{end - span.length, end};
    m_chartLoader.load([=, this] { return m_workspace.runs().throughput(range, span.step); },
                       [=, this](const Result<std::vector<Throughput>>& steps) {
                           if (!m_errors->check(steps))
                               return;
                           qint64 pulled = 0;
                           for (const Throughput& step : *steps)
                               pulled += step.pulled;
                           m_pulled->setFigure(countText(pulled));
                           m_stepCaption->setText(tr("in each %1").arg(durationText(span.step)));
                           m_chart->setSteps(range, span.step, *steps);
                       });
}

void OverviewPage::openFirst(const std::function<bool(const StrategyStatus&)>& matches)
{
    const auto found = std::ranges::find_if(m_strategies->items(), matches);
    m_navigator.go(
        {Destination::Page::Strategies, found == m_strategies->items().end() ? QString() : found->strategy.name});
}

} // namespace tidemark::ui
