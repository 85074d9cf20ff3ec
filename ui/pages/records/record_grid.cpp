#include "ui/pages/records/record_grid.h"

#include <QHeaderView>
#include <QScrollBar>

namespace tidemark::ui {

RecordGrid::RecordGrid(RecordModel* model) : Grid(model, "recordGrid", tr("Records")), m_overlay(new QTableView(this))
{
    setSelectionBehavior(SelectItems);
    setSelectionMode(ContiguousSelection);

    m_overlay->setObjectName("frozenColumns");
    m_overlay->setModel(model);
    m_overlay->setSelectionModel(selectionModel());
    m_overlay->setSelectionMode(ContiguousSelection);
    m_overlay->setFocusProxy(this);
    m_overlay->setShowGrid(false);
    m_overlay->setWordWrap(false);
    m_overlay->setAutoScroll(false);
    m_overlay->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_overlay->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_overlay->verticalHeader()->hide();
    m_overlay->verticalHeader()->setDefaultSectionSize(verticalHeader()->defaultSectionSize());
    m_overlay->hide();
    connect(verticalScrollBar(), &QScrollBar::valueChanged, m_overlay->verticalScrollBar(), &QScrollBar::setValue);
    connect(m_overlay->verticalScrollBar(), &QScrollBar::actionTriggered, this,
            [this] { verticalScrollBar()->setValue(m_overlay->verticalScrollBar()->sliderPosition()); });
    connect(m_overlay->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this] { m_overlay->verticalScrollBar()->setValue(verticalScrollBar()->value()); });

    QHeaderView* header = horizontalHeader();
    QHeaderView* frozen = m_overlay->horizontalHeader();
    frozen->setHighlightSections(false);
    frozen->setSortIndicatorShown(true);
    frozen->setSortIndicatorClearable(true);
    frozen->setSortIndicator(-1, Qt::AscendingOrder);
    // The header would select its column, which is every row.
    disconnect(frozen, nullptr, m_overlay, SLOT(selectColumn(int)));
    connect(frozen, &QHeaderView::sortIndicatorChanged, header, &QHeaderView::setSortIndicator);
    connect(header, &QHeaderView::sortIndicatorChanged, frozen, &QHeaderView::setSortIndicator);
    connect(header, &QHeaderView::sectionResized, this, &RecordGrid::placeFrozen);
    connect(frozen, &QHeaderView::sectionResized, this, [this, frozen](int column, int, int width) {
        if (frozen->underMouse() && column < m_frozen && width > 0)
            setColumnWidth(column, width);
    });

    header->setSectionsMovable(true);
    connect(header, &QHeaderView::sectionMoved, this, [this, header](int, int from, int to) {
        const QSignalBlocker quiet(header);
        header->moveSection(to, from);
        QMetaObject::invokeMethod(
            this, [=, this] { emit columnMoved(from, to); }, Qt::QueuedConnection);
    });
    offerMenus(this);
    offerMenus(m_overlay);
}

void RecordGrid::offerMenus(QTableView* view)
{
    QHeaderView* header = view->horizontalHeader();
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QWidget::customContextMenuRequested, this, [this, header](const QPoint& place) {
        if (const int column = header->logicalIndexAt(place); column >= 0)
            emit headerMenuRequested(column, header->mapToGlobal(place));
    });
    connect(view, &QWidget::customContextMenuRequested, this,
            [this, view](const QPoint& place) { emit cellMenuRequested(view->viewport()->mapToGlobal(place)); });
}

void RecordGrid::setFrozen(int columns)
{
    m_frozen = columns;
    placeFrozen();
}

void RecordGrid::showOrder(int column, bool descending)
{
    for (QHeaderView* header : {horizontalHeader(), m_overlay->horizontalHeader()}) {
        const QSignalBlocker quiet(header);
        header->setSortIndicator(column, descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    }
}

void RecordGrid::updateGeometries()
{
    Grid::updateGeometries();
    placeFrozen();
}

void RecordGrid::placeFrozen()
{
    int width = 0;
    for (int column = 0, full = 0; column < model()->columnCount(); ++column) {
        full += columnWidth(column);
        // Some room must be left for the columns that scroll.
        const bool isFrozen = column < m_frozen && full <= viewport()->width() * 3 / 4;
        m_overlay->setColumnHidden(column, !isFrozen);
        if (isFrozen) {
            m_overlay->setColumnWidth(column, columnWidth(column));
            width = full;
        }
    }
    m_overlay->horizontalHeader()->setFixedHeight(horizontalHeader()->height());
    m_overlay->setGeometry(frameWidth(), frameWidth(), width + 1, horizontalHeader()->height() + viewport()->height());
    m_overlay->setVisible(width > 0);
}

void RecordGrid::scrollTo(const QModelIndex& index, ScrollHint hint)
{
    const int before = horizontalScrollBar()->value();
    Grid::scrollTo(index, hint);
    if (m_overlay->isHidden() || !index.isValid())
        return;
    if (!m_overlay->isColumnHidden(index.column()))
        horizontalScrollBar()->setValue(before);
    else if (const int covered = m_overlay->width() - visualRect(index).left(); covered > 0)
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - covered);
}

} // namespace tidemark::ui
