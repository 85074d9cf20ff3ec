#include "ui/pages/runs/runs_page.h"

#include "core/service/project_service.h"
#include "core/service/run_service.h"
#include "core/service/workspace.h"
#include "ui/pages/runs/narrowing_bar.h"
#include "ui/pages/runs/run_detail.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/tones.h"

#include <QComboBox>

namespace tidemark::ui {
namespace {

constexpr int runsAtOnce = 500;

} // namespace

RunsPage::RunsPage(Workspace& workspace, Navigator& navigator)
    : Page(workspace, navigator), m_strategyChoice(new QComboBox),
      m_runs(new ListModel<Run>(this, runColumns(), &Run::batch)), m_grid(new Grid(m_runs, "runGrid", tr("Runs"))),
      m_detail(new RunDetail(workspace, navigator, m_errors)),
      m_narrowing(new NarrowingBar("run", {tr("Any result"), tr("Good"), tr("Action required"), tr("Failed")},
                                   tr("Search messages and requests"))),
      m_filter{.limit = runsAtOnce}
{
    m_runs->setStatus(3, [](const Run& run) { return toneOf(run); });
    m_grid->setPlaceholder(tr("No run matches the filter."));
    m_strategyChoice->setAccessibleName(tr("Strategy"));
    m_strategyChoice->setFixedWidth(180);
    m_filterChip->setToolTip(tr("Show the newest runs"));
    QPushButton* toStrategies = button(tr("Go to Strategies"), "toStrategies", ButtonStyle::Primary);
    m_empty = new EmptyState(
        holder(column({m_narrowing, {splitter(Qt::Vertical, "runs", m_grid, m_detail, {170, 420}), 1}})), icon("runs"),
        tr("No runs yet"), tr("Each read and each delivery is listed here with its evidence."), {toStrategies});
    setContent(tr("Runs"), row({m_older, m_filterChip, m_strategyChoice}), m_empty);
    m_older->hide();

    connect(toStrategies, &QPushButton::clicked, this, [this] { m_navigator.go({Destination::Page::Strategies}); });
    connect(m_strategyChoice, &QComboBox::activated, this, [this](int index) {
        m_filter.strategy = index == 0 ? QString() : m_strategyChoice->currentText();
        if (index > 0)
            m_navigator.chooseStrategy(m_filter.strategy);
        loadRuns(true);
    });
    connect(m_narrowing, &NarrowingBar::changed, this, [this] { loadRuns(true); });
    connect(m_detail, &RunDetail::requestFilterChanged, this, [this] {
        m_settled.reset();
        loadDetail();
    });
    connect(m_filterChip, &QPushButton::clicked, this, [this] {
        m_filter = {.strategy = m_filter.strategy, .limit = runsAtOnce};
        loadRuns(true);
    });
    connect(m_older, &QPushButton::clicked, this, [this] {
        m_filter.limit += runsAtOnce;
        loadRuns(true);
    });
    connect(m_grid, &Grid::selectedRowChanged, this, &RunsPage::loadDetail);
    connect(m_grid, &Grid::activated, this, [this](const QModelIndex& index) {
        const Run& run = *m_runs->at(index.row());
        m_navigator.go(Destination::rowsOf(run.strategy, run.kind, run.batch));
    });
}

void RunsPage::open(const Destination& destination)
{
    m_wanted = destination.batch;
    if (!destination.batch && !destination.during && destination.name.isEmpty())
        return;
    m_filter = {.strategy = destination.name, .during = destination.during, .limit = runsAtOnce};
    m_narrowing->clear();
    loadRuns(true);
}

void RunsPage::refresh()
{
    m_strategyLoader.load([this] { return m_workspace.project().load(); },
                          [this](const Result<Project>& project) {
                              if (!m_errors->check(project))
                                  return;
                              if (!project->findStrategy(m_filter.strategy))
                                  m_filter.strategy.clear();
                              setChoices(m_strategyChoice, QStringList(tr("All strategies")) + project->strategyNames(),
                                         m_filter.strategy);
                              loadRuns(m_narrowing->search().isEmpty());
                          });
}

void RunsPage::loadRuns(bool isAsked)
{
    m_filterChip->setVisible(m_filter.during || m_filter.upToBatch);
    m_filterChip->setText(m_filter.during ? windowText(m_filter.during)
                                          : tr("Up to batch %1").arg(m_filter.upToBatch.value_or(0)));
    const auto request = [this] {
        RunFilter filter = m_filter;
        filter.outcome = static_cast<RunFilter::Outcome>(m_narrowing->result());
        filter.during = m_narrowing->during() ? m_narrowing->during() : filter.during;
        filter.search = m_narrowing->search();
        return m_workspace.runs().list(filter);
    };
    const auto handle = [this](const Result<std::vector<Run>>& runs) {
        if (m_errors->check(runs))
            showRuns(*runs);
    };
    isAsked ? m_listLoader.load(request, handle) : m_listLoader.reload(request, handle);
}

void RunsPage::showRuns(const std::vector<Run>& runs)
{
    m_runs->setItems(runs);
    m_older->setVisible(std::ssize(runs) == m_filter.limit);
    m_empty->setEmpty(runs.empty() && m_filter.strategy.isEmpty() && !m_filter.during && !m_filter.upToBatch &&
                      !m_narrowing->isNarrowing());
    if (m_wanted && m_runs->rowOf(*m_wanted) < 0 && m_filter.upToBatch != m_wanted) {
        m_filter.upToBatch = m_wanted;
        return loadRuns(true);
    }
    if (const std::optional<qint64> wanted = std::exchange(m_wanted, std::nullopt))
        m_grid->selectRow(m_runs->rowOf(*wanted));
    if (m_grid->selectedRow() < 0)
        m_grid->selectRow(0);
    loadDetail();
}

void RunsPage::loadDetail()
{
    const Run* run = m_runs->at(m_grid->selectedRow());
    m_detail->setVisible(m_runs->rowCount() > 0);
    if (!run || run->batch == m_settled)
        return;
    m_settled.reset();
    m_detailLoader.load(
        [this, batch = run->batch] { return m_workspace.runs().report(batch, m_detail->requestFilter()); },
        [this](const Result<RunReport>& report) {
            if (!m_errors->check(report))
                return;
            m_detail->showReport(*report);
            m_settled = report->run.state == Run::State::Running ? std::nullopt : std::optional(report->run.batch);
        });
}

} // namespace tidemark::ui
