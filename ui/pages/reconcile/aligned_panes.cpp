#include "ui/pages/reconcile/aligned_panes.h"

#include "ui/pages/reconcile/comparison_model.h"
#include "ui/pages/reconcile/difference_delegate.h"
#include "ui/pages/reconcile/overview_strip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grid.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSettings>

namespace tidemark::ui {

AlignedPanes::AlignedPanes(ComparisonModel& model)
    : m_model(model), m_lead(new Grid(&model, "comparedRows", tr("Rows")))
{

    m_lead->horizontalScrollBar()->setStyleSheet("QScrollBar::handle { background: transparent; }");
    join(m_lead);
    QHBoxLayout* all = row({column({label(tr("Row"), TextStyle::Heading), m_lead}, 4)}, 4);
    for (const char* name : {"firstPane", "secondPane", "thirdPane"}) {
        auto* grid = new Grid(&model, name, {});
        grid->setSelectionModel(m_lead->selectionModel());
        grid->setHorizontalScrollMode(Grid::ScrollPerItem);
        grid->setItemDelegate(new DifferenceDelegate(grid));
        join(grid);
        filterByHeading(grid);
        connect(grid->horizontalHeader(), &QHeaderView::sectionResized, this,
                [this](int column, int, int width) { shareWidth(column, width); });
        connect(grid->horizontalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
            for (const Pane& pane : m_panes)
                pane.grid->horizontalScrollBar()->setValue(value);
        });
        QLabel* title = label({}, TextStyle::Heading);
        title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_panes.push_back({holder(column({title, grid}, 4)), title, grid});
        all->addWidget(m_panes.back().frame, 1);
    }
    m_stack = {nullptr, label(tr("Sides, row under row"), TextStyle::Heading),
               new Grid(&model, "stackedPane", tr("Sides, row under row"))};
    m_stack.frame = holder(column({m_stack.title, m_stack.grid}, 4));
    m_stack.grid->setSelectionModel(m_lead->selectionModel());
    m_stack.grid->setItemDelegate(new StackedDelegate(model, m_stack.grid));
    m_stack.grid->verticalHeader()->show();
    m_stack.grid->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_stack.grid->setCornerButtonEnabled(false);
    join(m_stack.grid);
    filterByHeading(m_stack.grid);
    all->addWidget(m_stack.frame, 1);

    auto* strip = new OverviewStrip(model, *m_lead->verticalScrollBar());
    QVBoxLayout* beside = column({strip});
    beside->setContentsMargins(0, 56, 0, 12);
    all->addLayout(beside);
    setLayout(all);

    connect(strip, &OverviewStrip::rowChosen, this, &AlignedPanes::goTo);
    connect(&model, &ComparisonModel::modelReset, this, &AlignedPanes::arrange);
    connect(m_lead, &Grid::selectedRowChanged, this, &AlignedPanes::revealDifference);
}

void AlignedPanes::filterByHeading(Grid* grid)
{
    grid->horizontalHeader()->setSectionsClickable(true);
    grid->horizontalHeader()->setToolTip(tr("Click a heading to show the rows that differ in that field"));
    // The header would select its column, which is every row.
    disconnect(grid->horizontalHeader(), nullptr, grid, SLOT(selectColumn(int)));
    connect(grid->horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        emit fieldClicked(m_model.comparison().fields.at((column - ComparisonModel::LeadCount) % m_model.fieldCount()));
    });
}

QString AlignedPanes::stackedSetting() const
{
    return QString("comparison/stacks%1").arg(m_model.panes().size());
}

bool AlignedPanes::isStacked() const
{
    // Three sides beside each other leave a column and a half for each on a laptop.
    return QSettings().value(stackedSetting(), m_model.panes().size() > 2).toBool();
}

void AlignedPanes::setStacked(bool stacked)
{
    QSettings().setValue(stackedSetting(), stacked);
    arrange();
}

void AlignedPanes::join(Grid* grid)
{
    grid->setSortingEnabled(false);
    grid->horizontalHeader()->setSectionsClickable(false);
    grid->horizontalHeader()->setStretchLastSection(grid == m_stack.grid);
    grid->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // On in all of them, or their last rows would not line up.
    grid->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    if (grid != m_lead) {
        connect(grid->verticalScrollBar(), &QScrollBar::valueChanged, m_lead->verticalScrollBar(),
                [this, grid](int value) {
                    if (grid->isVisible())
                        m_lead->verticalScrollBar()->setValue(value);
                });
        connect(m_lead->verticalScrollBar(), &QScrollBar::valueChanged, grid->verticalScrollBar(),
                &QScrollBar::setValue);
        connect(grid->verticalScrollBar(), &QScrollBar::rangeChanged, this,
                [this, grid] { grid->verticalScrollBar()->setValue(m_lead->verticalScrollBar()->value()); });
    }
}

void AlignedPanes::arrange()
{
    const auto showColumns = [this](Grid* grid, int first, int end) {
        for (int column = 0; column < m_model.columnCount(); ++column)
            grid->setColumnHidden(column, column < first || column >= end);
    };
    const bool stacks = isStacked();
    const int rowHeight = stacks ? static_cast<int>(m_model.panes().size()) * fontMetrics().height() + theme::gap : 26;
    showColumns(m_lead, 0, ComparisonModel::LeadCount);
    m_lead->setFixedWidth(stacks ? 440 : 480);
    m_lead->setWordWrap(stacks);
    m_lead->verticalHeader()->setDefaultSectionSize(rowHeight);
    m_lead->horizontalHeader()->setSectionResizeMode(ComparisonModel::Change, QHeaderView::Stretch);
    showColumns(m_stack.grid, m_model.columnOf(0, 0), m_model.columnOf(1, 0));
    m_stack.grid->verticalHeader()->setDefaultSectionSize(rowHeight);
    m_stack.frame->setVisible(stacks);
    for (int place = 0; const Pane& pane : m_panes) {
        const bool isUsed = place < std::ssize(m_model.panes());
        pane.frame->setVisible(isUsed && !stacks);
        pane.grid->verticalHeader()->setDefaultSectionSize(rowHeight);
        pane.title->setText(isUsed ? m_model.paneTitle(place) : QString());
        pane.grid->setAccessibleName(pane.title->text());
        showColumns(pane.grid, m_model.columnOf(place, 0), m_model.columnOf(place + 1, 0));
        ++place;
    }
}

void AlignedPanes::shareWidth(int column, int width)
{
    if (width == 0 || column < ComparisonModel::LeadCount || column >= m_model.columnCount())
        return;
    const int field = (column - ComparisonModel::LeadCount) % m_model.fieldCount();
    for (int place = 0; place < std::ssize(m_model.panes()); ++place)
        m_panes[place].grid->setColumnWidth(m_model.columnOf(place, field), width);
}

void AlignedPanes::revealDifference()
{
    const ComparedRow* chosen = m_model.rowAt(m_lead->selectedRow());
    const qsizetype field = chosen ? m_model.comparison().fields.indexOf(chosen->fields().value(0)) : -1;
    if (field >= 0)
        (isStacked() ? m_stack : m_panes.front())
            .grid->scrollTo(m_model.index(m_lead->selectedRow(), m_model.columnOf(0, static_cast<int>(field))));
}

void AlignedPanes::goTo(int row)
{
    const QModelIndex index = m_model.index(row, ComparisonModel::Code);
    if (!m_lead->viewport()->rect().contains(m_lead->visualRect(index)))
        m_lead->scrollTo(index, Grid::PositionAtCenter);
    m_lead->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void AlignedPanes::step(int direction)
{
    const std::vector<RowMark>& marks = m_model.marks();
    const int size = static_cast<int>(marks.size());
    const int from = m_lead->selectedRow() >= 0 ? m_lead->selectedRow() : direction > 0 ? -1 : 0;
    for (int distance = 1; distance <= size; ++distance) {
        if (const int row = (from + direction * distance + size) % size; isDrift(marks[row].match))
            return goTo(row);
    }
}

} // namespace tidemark::ui
