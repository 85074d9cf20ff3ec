#include "ui/pages/reconcile/row_detail.h"

#include "ui/dialogs/record_actions.h"
#include "ui/pages/reconcile/comparison_model.h"
#include "ui/pages/reconcile/difference_delegate.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QTableWidget>

#include <numeric>

namespace tidemark::ui {

RowDetail::RowDetail(const RecordActions& actions) : m_fields(new QTableWidget)
{
    m_fields->setObjectName("rowFields");
    m_fields->setAccessibleName(tr("Fields side by side"));
    m_fields->setItemDelegate(new DifferenceDelegate(m_fields));
    m_fields->setEditTriggers(QTableWidget::NoEditTriggers);
    m_fields->setShowGrid(false);
    m_fields->setVerticalScrollMode(QTableWidget::ScrollPerPixel);
    m_fields->setTabKeyNavigation(false);
    m_fields->verticalHeader()->hide();
    m_fields->verticalHeader()->setMinimumSectionSize(26);
    connect(m_fields->horizontalHeader(), &QHeaderView::sectionResized, m_fields, &QTableWidget::resizeRowsToContents);
    m_fields->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_fields->horizontalHeader()->setHighlightSections(false);
    m_heading->setObjectName("rowVerdict");
    m_evidence->setObjectName("rowEvidence");
    QFrame* why = card(column(
        {{scrolling(column({m_heading, m_evidence, spring}, 4)), 1},
         row({m_pair, m_unpair, spring}),
         row({buttonFor(actions.story, ButtonStyle::Quiet), buttonFor(actions.compare, ButtonStyle::Quiet), spring})},
        0));
    why->setFixedWidth(340);
    setLayout(row({why, {m_fields, 1}}));

    connect(m_pair, &QPushButton::clicked, this, [this] { emit partnerDecided(m_row->position, true); });
    connect(m_unpair, &QPushButton::clicked, this, [this] { emit partnerDecided(m_row->position, false); });
}

void RowDetail::showRow(const ComparisonModel& model, int row)
{
    const ComparedRow* chosen = model.rowAt(row);
    const bool isShown = std::exchange(m_batch, model.comparison().run.batch) == model.comparison().run.batch &&
                         chosen && m_row && chosen->position == m_row->position;
    m_row = chosen ? std::optional(*chosen) : std::nullopt;

    m_pair->setVisible(chosen && chosen->suggestion);
    m_unpair->setVisible(chosen && chosen->isPairedByHand);
    if (!chosen) {
        m_heading->setText(tr("Choose a row"));
        m_evidence->setText(tr("F8 goes to the next difference, and Shift+F8 to the previous one."));
        m_fields->setRowCount(0);
        m_fields->setColumnCount(0);
        return;
    }
    const QString kind = title(chosen->match(), chosen->atOdds().side);
    m_heading->setText(isDrift(chosen->atOdds().match) ? tr("%1 · %2").arg(kind, chosen->causeText()) : kind);
    m_evidence->setText(chosen->account());
    if (!isShown)
        showFields(model, row);
}

void RowDetail::showFields(const ComparisonModel& model, int row)
{
    const QStringList& fields = model.comparison().fields;
    std::vector<int> order(fields.size());
    std::iota(order.begin(), order.end(), 0);
    const QStringList differing = m_row->fields();
    std::stable_partition(order.begin(), order.end(), [&](int field) { return differing.contains(fields[field]); });

    const int panes = static_cast<int>(model.panes().size());
    m_fields->setRowCount(model.fieldCount());
    m_fields->setColumnCount(panes + 1);
    QStringList headings{tr("Field")};
    for (int pane = 0; pane < panes; ++pane)
        headings.append(model.paneTitle(pane));
    m_fields->setHorizontalHeaderLabels(headings);
    m_fields->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_fields->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    for (int line = 0; const int field : order) {
        m_fields->setItem(line, 0, new QTableWidgetItem(fields[field]));
        for (int pane = 0; pane < panes; ++pane) {
            const QModelIndex cell = model.index(row, model.columnOf(pane, field));
            auto* item = new QTableWidgetItem(cell.data().toString());
            item->setData(ComparisonModel::CellRole, cell.data(ComparisonModel::CellRole));
            item->setToolTip(plainTip(item->text()));
            m_fields->setItem(line, pane + 1, item);
        }
        ++line;
    }
    m_fields->resizeRowsToContents();
    m_fields->scrollToTop();
}

} // namespace tidemark::ui
