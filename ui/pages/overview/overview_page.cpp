#include "ui/pages/overview/overview_page.h"

#include "core/report/scheduling_columns.h"
#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "ui/pages/overview/attention_list.h"
#include "ui/pages/overview/chart_card.h"
#include "ui/pages/overview/tile.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/strategy_model.h"

#include <QComboBox>

namespace tidemark::ui {

OverviewPage::OverviewPage(Workspace& workspace, Navigator& navigator)
    : Page(workspace, navigator), m_records(new Tile(tr("Records in the hub"), "recordsTile")),
      m_pulled(new Tile(tr("Rows pulled"), "pulledTile")), m_written(new Tile(tr("Rows written"), "writtenTile")),
      m_failed(new Tile(tr("Rows failed"), "failedTile")), m_running(new Tile(tr("Running now"), "runningTile")),
      m_charts(new ChartCard(workspace, navigator)), m_needs(new AttentionList(navigator)),
      m_health(strategyModel(this, healthColumns(), 1))
{
    QPushButton* guide = button(tr("Set up step by step"), "startGuide", ButtonStyle::Primary, "add");
    QPushButton* demo = button(tr("Try the demo"), "tryDemo", ButtonStyle::Plain, "demo");
    connect(guide, &QPushButton::clicked, this,
            [this] { m_navigator.go({.page = Destination::Page::Strategies, .guide = true}); });
    connect(demo, &QPushButton::clicked, this, [this] { m_navigator.openDemo(); });
    m_welcome = new EmptyState(makeDashboard(), icon("tidemark"), tr("Welcome to Tidemark"),
                               tr("Pull master data from an ERP or any paged REST API, and verify that no rows are "
                                  "lost. The demo needs no account."),
                               {guide, demo});
    setContent(tr("Overview"), makeChoices(), m_welcome);
}

QLayout* OverviewPage::makeChoices()
{
    m_strategy->setObjectName("overviewStrategy");
    m_strategy->setAccessibleName(tr("Strategy"));
    m_strategy->setFixedWidth(180);
    m_period->setObjectName("period");
    m_period->setAccessibleName(tr("Period"));
    m_period->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_period->setCurrentIndex(static_cast<int>(Period::Length::Hour));
    for (QComboBox* choice : {m_strategy, m_period})
        connect(choice, &QComboBox::activated, this, &OverviewPage::refresh);
    return row({m_strategy, m_period});
}

QLayout* OverviewPage::makeTiles()
{
    using To = Destination::Page;
    for (const auto& link : {std::pair(m_records, To::Records), std::pair(m_pulled, To::Runs),
                             std::pair(m_written, To::Deliveries), std::pair(m_failed, To::Runs)})
        connect(link.first, &Tile::clicked, this, [this, link] { m_navigator.go({link.second, chosenStrategy()}); });
    connect(m_running, &Tile::clicked, this, [this] {
        const auto found = std::ranges::find_if(m_health->items(), &StrategyStatus::isRunning);
        m_navigator.go({To::Schedule, found == m_health->items().end() ? QString() : found->strategy.name});
    });
    connect(m_charts, &ChartCard::summed, this, [this](const Throughput& rows) {
        m_pulled->setFigure(countText(rows.pulled));
        m_written->setFigure(countText(rows.written));
        m_failed->setFigure(countText(rows.failed));
    });
    return row({m_records, m_pulled, m_written, m_failed, m_running}, 12);
}

QWidget* OverviewPage::makeDashboard()
{
    connect(m_charts, &ChartCard::failed, m_errors, &Banner::sayError);
    auto* grid = new Grid(m_health, "overviewGrid", tr("Strategies"));
    grid->setPlaceholder(tr("No strategies yet. Add one on the Strategies page."));
    connect(grid, &Grid::activated, this, [this](const QModelIndex& index) {
        m_navigator.go({Destination::Page::Strategies, m_health->at(index.row())->strategy.name});
    });
    QFrame* needs = card(column({label(tr("Action required"), TextStyle::Heading), {m_needs, 1}}));
    return holder(column({makeTiles(), {row({{m_charts, 2}, {needs, 1}}, 12), 5}, {grid, 4}}, 12));
}

QString OverviewPage::chosenStrategy() const
{
    return m_strategy->currentIndex() > 0 ? m_strategy->currentText() : QString();
}

void OverviewPage::refresh()
{
    m_loader.load([this] { return m_workspace.strategies().overall(); },
                  [this](const Result<WorkspaceStatus>& overall) {
                      if (m_errors->check(overall))
                          showOverall(*overall);
                  });
}

void OverviewPage::showOverall(const WorkspaceStatus& overall)
{
    m_welcome->setEmpty(overall.project.connections.empty());
    for (QComboBox* choice : {m_strategy, m_period})
        choice->setHidden(overall.project.connections.empty());
    setChoices(m_strategy, QStringList(tr("All strategies")) + overall.project.strategyNames(), chosenStrategy());
    const QString chosen = chosenStrategy();

    qint64 records = 0;
    for (const StrategyStatus& status : overall.statuses)
        records +=
            (chosen.isEmpty() ? status.strategy.pulls() : status.strategy.name == chosen) ? status.records.live : 0;
    m_records->setFigure(countText(records));
    m_running->setFigure(countText(std::ranges::count_if(overall.statuses, &StrategyStatus::isRunning)));
    m_health->setItems(overall.statuses);
    m_needs->setNeeds(whatNeedsAPerson(overall));
    m_charts->refresh(overall, chosen, static_cast<Period::Length>(m_period->currentIndex()));
}

} // namespace tidemark::ui
