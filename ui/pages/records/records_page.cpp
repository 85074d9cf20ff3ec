#include "ui/pages/records/records_page.h"

#include "core/service/project_service.h"
#include "core/service/record_service.h"
#include "core/service/workspace.h"
#include "core/state/records/run_text.h"
#include "ui/pages/records/record_detail.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/record_model.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>

namespace tidemark::ui {

RecordsPage::RecordsPage(Workspace& workspace, Navigator& navigator)
    : Page(workspace, navigator), m_strategyChoice(new QComboBox),
      m_search(searchField(tr("Search code, name or ID"), this)), m_state(new QComboBox),
      m_model(new RecordModel(workspace.records(), this)), m_grid(new Grid(m_model, "recordGrid", tr("Records"))),
      m_detail(new RecordDetail)
{
    m_grid->setSelectionBehavior(Grid::SelectItems);
    m_grid->setSelectionMode(Grid::ContiguousSelection);
    QPushButton* toStrategies = button(tr("Go to Strategies"), "toStrategies", ButtonStyle::Primary);
    m_empty = new EmptyState(
        holder(column({makeFilterBar(), {splitter(Qt::Horizontal, "records", m_grid, m_detail, {680, 370}), 1}}, 12)),
        icon("records"), tr("No records yet"), tr("Run a strategy's full init to load its records."), {toStrategies});
    setContent(tr("Records"), row({}), m_empty);

    connect(toStrategies, &QPushButton::clicked, this, [this] { m_navigator.go({Destination::Page::Strategies}); });
    connect(m_model, &RecordModel::failed, m_errors, &Banner::sayError);
    connect(m_model, &RecordModel::orderChosen, this, [this](const RecordOrder& order) {
        m_filter.order = order;
        loadList();
    });
    connect(m_grid, &Grid::selectedRowChanged, this, &RecordsPage::loadDetail);
    connect(m_detail, &RecordDetail::runRequested, this,
            [this](qint64 batch) { m_navigator.go({.page = Destination::Page::Runs, .batch = batch}); });
}

QLayout* RecordsPage::makeFilterBar()
{
    m_strategyChoice->setObjectName("recordStrategy");
    m_strategyChoice->setAccessibleName(tr("Strategy"));
    m_strategyChoice->setFixedWidth(180);
    m_view->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_view->setObjectName("recordView");
    m_view->setAccessibleName(tr("Columns"));
    m_elsewhere->hide();
    m_state->setObjectName("recordState");
    m_state->setAccessibleName(tr("State"));
    m_state->addItems({tr("Any state"), tr("Not deleted"), tr("Disabled"), tr("Deleted"), tr("Undated"),
                       tr("Shared code"), tr("Missing at source")});
    m_count->setObjectName("recordCount");
    m_batchChip->setToolTip(tr("Remove this filter"));

    connect(m_strategyChoice, &QComboBox::textActivated, this, [this](const QString& name) {
        m_strategy = name;
        m_filter.batch.reset();
        showStrategies();
    });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_filter.search = text.trimmed();
        loadList();
    });
    connect(m_state, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_filter.state = static_cast<RecordFilter::State>(index);
        loadList();
    });
    connect(m_batchChip, &QPushButton::clicked, this, [this] {
        m_filter.batch.reset();
        m_filter.modified.reset();
        loadList();
    });
    connect(m_export, &QPushButton::clicked, this, &RecordsPage::exportList);
    connect(m_view, &QComboBox::activated, this, &RecordsPage::showStrategies);
    connect(m_elsewhere, &QPushButton::clicked, this, [this] {
        m_navigator.go({.page = Destination::Page::Records, .name = m_finder, .search = m_filter.search});
    });
    return row({m_strategyChoice, m_search, m_state, m_view, m_batchChip, m_elsewhere, spring, m_count, m_export});
}

void RecordsPage::open(const Destination& destination)
{
    if (destination.name.isEmpty())
        return;
    m_strategy = destination.name;
    m_filter.batch = destination.batch;
    m_filter.modified = destination.during;
    m_wanted = destination.record;
    m_search->setText(destination.search);
    m_state->setCurrentIndex(static_cast<int>(destination.state));
}

void RecordsPage::refresh()
{
    m_strategyLoader.load([this] { return m_workspace.project().load(); },
                          [this](const Result<Project>& project) {
                              if (!m_errors->check(project))
                                  return;
                              m_project = *project;
                              showStrategies();
                          });
}

RecordView RecordsPage::view() const
{
    return static_cast<RecordView>(m_view->currentIndex());
}

void RecordsPage::showStrategies()
{
    const QStringList names = m_project.strategyNames();
    if (!names.contains(m_strategy))
        m_strategy = names.value(0);
    setChoices(m_strategyChoice, names, m_strategy);
    m_empty->setEmpty(names.isEmpty());
    if (const Strategy* strategy = m_project.findStrategy(m_strategy))
        m_model->setColumns(m_strategy, recordColumns(view(), m_project, *strategy));
    loadList();
    loadDetail();
}

void RecordsPage::loadList()
{
    const Window modified = m_filter.modified.value_or(Window());
    m_batchChip->setVisible(m_filter.batch || m_filter.modified);
    m_batchChip->setText(
        m_filter.batch                 ? tr("Stored by batch %1").arg(*m_filter.batch)
        : modified.from < earliestTime ? tr("Modified before %1").arg(localText(modified.to).left(10))
        : modified.to > latestTime
            ? tr("Modified in the future")
            : tr("Modified %1 to %2").arg(localText(modified.from).mid(5, 11), localText(modified.to).mid(5, 11)));
    if (m_strategy.isEmpty())
        return;
    m_listLoader.load([this] { return m_workspace.records().list(m_strategy, m_filter); },
                      [this, asked = m_strategy](const Result<RecordList>& list) {
                          if (m_errors->check(list) && asked == m_strategy)
                              showList(*list);
                      });
}

void RecordsPage::showList(const RecordList& list)
{
    const qint64 shown = std::ssize(list.ids);
    const QString all = Message::tr("%Ln record(s)", nullptr, list.total).text();
    m_count->setText(shown == list.total ? all : tr("%1 of %2").arg(countText(shown), all));
    m_export->setEnabled(shown > 0);
    m_grid->setPlaceholder(list.total == 0 ? tr("This strategy has no records yet. Run a full init to load them.")
                                           : tr("No record matches the filter."));
    m_model->setIds(list.ids);
    if (const int row = m_wanted ? m_model->rowOf(*m_wanted) : -1; row >= 0) {
        m_wanted.reset();
        m_grid->setCurrentIndex(m_model->index(row, 0));
        m_detail->showStoryTab();
    }
    if (shown == 0 && !m_filter.search.isEmpty())
        searchElsewhere();
    else
        m_elsewhere->hide();
}

void RecordsPage::searchElsewhere()
{
    m_searchLoader.load([this] { return m_workspace.records().findHistories(m_filter.search); },
                        [this](const Result<std::vector<RecordHistory>>& stories) {
                            m_finder = stories && !stories->empty() ? stories->front().strategy : m_strategy;
                            m_elsewhere->setText(literalCaption(tr("Found in %1").arg(m_finder)));
                            m_elsewhere->setVisible(m_finder != m_strategy && m_model->rowCount() == 0);
                        });
}

void RecordsPage::loadDetail()
{
    const int row = m_grid->selectedRow();
    if (row < 0 || row >= std::ssize(m_model->keys()))
        return m_detail->clear();
    m_detailLoader.load([this, id = m_model->keys()[row]] { return m_workspace.records().story(id); },
                        [this](const Result<RecordHistory>& story) {
                            if (story && m_grid->selectedRow() >= 0)
                                m_detail->showRecord(*story, m_strategy);
                            else
                                m_detail->clear();
                        });
}

void RecordsPage::exportList()
{
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Export the records shown"), "records.xlsx",
        tr("Sheets of the columns shown (*.xlsx *.csv);;Whole records as JSON Lines (*.jsonl)"));
    if (path.isEmpty())
        return;
    whenDone(m_workspace.records().exportTo(path, m_strategy, m_filter, view()), this,
             [this, path](const Result<qint64>& count) {
                 if (m_errors->check(count))
                     m_errors->sayDone(Message::tr("Exported %Ln record(s) to %1.", nullptr, *count).arg(path).text());
             });
}

} // namespace tidemark::ui
