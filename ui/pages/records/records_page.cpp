#include "ui/pages/records/records_page.h"

#include "core/service/project_service.h"
#include "core/service/record_service.h"
#include "core/service/run_service.h"
#include "core/service/workspace.h"
#include "ui/dialogs/record_actions.h"
#include "ui/dialogs/request_dialog.h"
#include "ui/pages/records/record_detail.h"
#include "ui/pages/records/record_grid.h"
#include "ui/pages/records/view_bar.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/scan_bar.h"
#include "ui/widgets/sheet_fields.h"

#include <QComboBox>
#include <QMenu>
#include <QScopedValueRollback>

namespace tidemark::ui {

RecordsPage::RecordsPage(Workspace& workspace, Navigator& navigator)
    : Page(workspace, navigator), m_bar(new ViewBar(workspace.records(), m_errors, this)),
      m_listing(new ScanBar("listScan")), m_exporting(new ScanBar("exportScan")),
      m_model(new RecordModel(workspace.records(), this)), m_grid(new RecordGrid(m_model)),
      m_actions(new RecordActions(workspace, navigator, m_errors)), m_detail(new RecordDetail(*m_actions)),
      m_viewActions(holder(row({m_bar->makeActions(), m_export})))
{
    m_strategyChoice->setObjectName("recordStrategy");
    m_strategyChoice->setAccessibleName(tr("Strategy"));
    m_strategyChoice->setFixedWidth(180);
    m_count->setObjectName("recordCount");
    m_elsewhere->hide();
    m_bar->addWidgets(m_strategyChoice, row({m_elsewhere, m_count}));

    QPushButton* toStrategies = button(tr("Go to Strategies"), "toStrategies", ButtonStyle::Primary);
    m_empty = new EmptyState(holder(column({m_bar,
                                            m_hint,
                                            m_listing,
                                            m_exporting,
                                            {splitter(Qt::Horizontal, "records", m_grid, m_detail, {700, 360}), 1}})),
                             icon("records"), tr("No records yet"),
                             tr("Run a strategy's full init to load its records."), {toStrategies});
    setContent(tr("Records"), row({m_viewActions}), m_empty);

    connect(toStrategies, &QPushButton::clicked, this, [this] { m_navigator.go({Destination::Page::Strategies}); });
    connect(m_strategyChoice, &QComboBox::textActivated, this, [this](const QString& name) {
        m_navigator.go({.page = Destination::Page::Records,
                        .name = name,
                        .state = m_bar->view().filter.state,
                        .search = m_bar->view().filter.search});
    });
    connect(m_elsewhere, &QPushButton::clicked, this, [this] {
        m_navigator.go({.page = Destination::Page::Records, .name = m_finder, .search = m_bar->view().filter.search});
    });
    connect(m_export, &QPushButton::clicked, this, &RecordsPage::exportList);
    connect(m_bar, &ViewBar::columnsChanged, this, &RecordsPage::showColumns);
    connect(m_bar, &ViewBar::rowsChanged, this, &RecordsPage::loadList);
    connect(m_listing, &ScanBar::cancelled, this, [this] {
        // The rows of the view before must not pass for those of this one.
        m_isCancelled = true;
        m_model->setIds({});
        m_count->clear();
        m_export->setEnabled(false);
        m_grid->setPlaceholder(tr("Cancelled. Change the filter to list records again."));
    });
    connect(m_detail, &RecordDetail::runRequested, this,
            [this](qint64 batch) { m_navigator.go({.page = Destination::Page::Runs, .batch = batch}); });
    connect(m_detail, &RecordDetail::callRequested, this, [this](qint64 batch, const QString& key) {
        RequestDialog::openFor(m_workspace.runs().requestOfCall(batch, key), m_errors);
    });
    connect(m_detail, &RecordDetail::recordRequested, this,
            [this](const RecordReference& record) { m_navigator.go(Destination::storyOf(record)); });
    connectGrid();
}

void RecordsPage::connectGrid()
{
    connect(m_model, &RecordModel::failed, m_errors, &Banner::sayError);
    connect(m_model, &RecordModel::orderChosen, this, [this](const RecordOrder& order) {
        if (!m_isArranging)
            m_bar->setOrder(order);
    });
    connect(m_grid, &Grid::selectedRowChanged, this, &RecordsPage::loadDetail);
    connect(m_grid, &RecordGrid::headerMenuRequested, this, &RecordsPage::showHeaderMenu);
    connect(m_grid, &RecordGrid::cellMenuRequested, this, &RecordsPage::showCellMenu);
    connect(m_grid, &RecordGrid::columnMoved, this, [this](int from, int to) {
        std::vector<RecordField> columns = m_bar->view().columns;
        const RecordField moved = columns.at(from);
        columns.erase(columns.begin() + from);
        columns.insert(columns.begin() + to, moved);
        m_bar->setColumns(columns, m_bar->view().frozen);
    });
}

void RecordsPage::open(const Destination& destination)
{
    if (destination.name.isEmpty())
        return;
    m_errors->clear();
    m_strategy = destination.name;
    m_wantedFilter = {.state = destination.state,
                      .search = destination.search,
                      .batch = destination.batch,
                      .modified = destination.during};
    m_wanted = destination.record;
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

void RecordsPage::showStrategies()
{
    const QStringList names = m_project.strategyNames();
    if (!names.contains(m_strategy))
        m_strategy = names.value(0);
    setChoices(m_strategyChoice, names, m_strategy);
    m_empty->setEmpty(names.isEmpty());
    m_viewActions->setHidden(names.isEmpty());
    if (names.isEmpty())
        return;

    const bool isOther = std::exchange(m_shownStrategy, m_strategy) != m_strategy;
    m_bar->follow(m_project, *m_project.findStrategy(m_strategy), m_total);
    const std::optional<RecordFilter> filter = std::exchange(m_wantedFilter, std::nullopt);
    if (filter)
        m_bar->setFilter(*filter);
    isOther || filter ? loadList() : reloadList();
    loadDetail();
}

void RecordsPage::showColumns()
{
    const RecordView& view = m_bar->view();
    const QScopedValueRollback arranging(m_isArranging, true);
    const int row = m_grid->selectedRow();
    m_model->setColumns(m_shownStrategy, m_bar->catalogue().columnsFor(view.columns));
    if (row >= 0 && m_grid->selectedRow() < 0)
        m_grid->setCurrentIndex(m_model->index(row, 0));
    const auto sorted = std::ranges::find(view.columns, view.filter.order.by);
    m_grid->showOrder(sorted == view.columns.end() || view.filter.order == RecordOrder()
                          ? -1
                          : static_cast<int>(sorted - view.columns.begin()),
                      view.filter.order.descending);
    m_grid->setFrozen(view.frozen);

    const Strategy* strategy = m_project.findStrategy(m_shownStrategy);
    if (m_bar->standardView() != StandardView::Mapped || !strategy || !strategy->fields.members().empty())
        return m_hint->clear();
    m_hint->say(
        Tone::Accent, tr("This strategy maps no fields, so its rows stay as the source has them."), tr("Add a mapping"),
        [this] { m_navigator.go({.page = Destination::Page::Strategies, .name = m_shownStrategy, .mapping = true}); });
}

void RecordsPage::showHeaderMenu(int column, const QPoint& place)
{
    const RecordView view = m_bar->view();
    const RecordField field = view.columns.at(column);
    std::vector<RecordField> others = view.columns;
    others.erase(others.begin() + column);

    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setObjectName("headerMenu");
    menu->addAction(icon("filter"), tr("Filter…"), this, [=, this] { m_bar->editTest(field); })
        ->setObjectName("filterColumn");
    menu->addAction(tr("Sort ascending"), this, [=, this] { m_bar->setOrder({field}); });
    menu->addAction(tr("Sort descending"), this, [=, this] { m_bar->setOrder({field, true}); });
    menu->addSeparator();
    const bool isLastFrozen = view.frozen == column + 1;
    menu->addAction(isLastFrozen ? tr("Unfreeze") : tr("Freeze up to this column"), this,
                    [=, this] { m_bar->setColumns(view.columns, isLastFrozen ? 0 : column + 1); })
        ->setObjectName("freezeColumn");
    menu->addAction(tr("Hide this column"), this,
                    [=, this] { m_bar->setColumns(others, view.frozen - (column < view.frozen ? 1 : 0)); })
        ->setEnabled(!others.empty());
    menu->addAction(icon("columns"), tr("Columns…"), m_bar, &ViewBar::editColumns);
    menu->popup(place);
}

void RecordsPage::showCellMenu(const QPoint& place)
{
    if (m_grid->selectedRow() < 0)
        return;
    const RecordField field = m_bar->view().columns.at(m_grid->currentIndex().column());
    const QString value = m_grid->currentIndex().data(KeyedModel::RawTextRole).toString();

    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Copy"), m_grid, &Grid::copy);
    // The cell of a field of lines has the values of all of them.
    menu->addAction(icon("filter"), tr("Show only this value"), this,
                    [=, this] {
                        m_bar->setTest({field, FieldTest::Logic::OneOf, {value}});
                    })
        ->setVisible(!field.name.contains(u'.') || !value.contains(u", "));
    menu->addSeparator();
    menu->addActions({m_actions->compare, m_actions->pull, m_actions->send});
    menu->popup(place);
}

void RecordsPage::loadList()
{
    if (m_reloading)
        m_reloading->isCancelled = true;
    m_isCancelled = false;
    m_export->setEnabled(false);
    const SharedProgress progress = m_listing->begin(tr("Filtering…"));
    m_listLoader.load([this, progress] { return m_workspace.records().list(m_shownStrategy, m_bar->view(), progress); },
                      [this, progress](const Result<RecordList>& list) {
                          if (m_listing->end(progress) && m_errors->check(list))
                              showList(*list);
                      });
}

void RecordsPage::reloadList()
{
    if (m_isCancelled || m_listLoader.isBusy())
        return;
    m_reloading = std::make_shared<ScanProgress>();
    m_listLoader.reload([this] { return m_workspace.records().list(m_shownStrategy, m_bar->view(), m_reloading); },
                        [this, progress = m_reloading](const Result<RecordList>& list) {
                            if (!progress->isCancelled && m_errors->check(list))
                                showList(*list);
                        });
}

void RecordsPage::showList(const RecordList& list)
{
    const qint64 shown = std::ssize(list.ids);
    const QString all = Message::tr("%Ln record(s)", nullptr, list.total).text();
    m_total = list.total;
    m_count->setText(shown == list.total ? all : tr("%1 of %2").arg(countText(shown), all));
    m_export->setEnabled(shown > 0);
    m_grid->setPlaceholder(list.total == 0 ? tr("This strategy has no records yet. Run a full init to load them.")
                                           : tr("No record matches the filter."));
    m_model->setIds(list.ids);
    if (const int row = m_wanted ? m_model->rowOf(*m_wanted) : -1; row >= 0) {
        m_wanted.reset();
        m_grid->selectionModel()->setCurrentIndex(m_model->index(row, 0),
                                                  QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        m_detail->showStoryTab();
        // Once the view has laid out its new rows.
        QTimer::singleShot(0, m_grid, [this] { m_grid->scrollTo(m_grid->currentIndex(), Grid::PositionAtCenter); });
    }
    if (shown == 0 && !m_bar->view().filter.search.isEmpty())
        searchElsewhere();
    else
        m_elsewhere->hide();
}

void RecordsPage::searchElsewhere()
{
    m_searchLoader.load([this] { return m_workspace.records().findHistories(m_bar->view().filter.search); },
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
    const QString path = askExportPath(this, tr("Export the records shown"),
                                       {m_strategy, m_bar->view().name.isEmpty() ? tr("Records") : m_bar->view().name},
                                       tr("Whole records as JSON Lines (*.jsonl)"));
    if (path.isEmpty())
        return;
    const SharedProgress progress = m_exporting->begin(tr("Exporting…"));
    whenDone(m_workspace.records().exportTo(path, m_strategy, m_bar->view(), progress), this,
             [=, this](const Result<qint64>& count) {
                 if (m_exporting->end(progress) && m_errors->check(count))
                     m_errors->sayDone(Message::tr("Exported %Ln record(s) to %1.", nullptr, *count).arg(path).text());
             });
}

} // namespace tidemark::ui
