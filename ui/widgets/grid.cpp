#include "ui/widgets/grid.h"

#include "ui/widgets/controls.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>
#include <QToolTip>

#include <set>

namespace tidemark::ui {
namespace {

constexpr int widestColumn = 420;

QString asTabSeparated(QString cell)
{
    static const QRegularExpression formula(R"(\A\s*([=@]|[+-](?![\d.,]+\z)))");
    static const QRegularExpression needsQuotes(R"([\t\r\n"])");
    if (cell.contains(formula))
        cell.prepend(u'\'');
    return cell.contains(needsQuotes) ? u'"' + cell.replace(u'"', "\"\"") + u'"' : cell;
}

/// Spreadsheets prefer the HTML, whose cells are marked as text so that 007 and a 19-digit id arrive whole.
void putOnClipboard(const KeyedModel::Cells& rows, const std::set<int>& columns)
{
    QStringList lines;
    QString html = "<meta charset=\"utf-8\"><table>";
    for (const QStringList& cells : rows) {
        QStringList line;
        html += "<tr>";
        for (const int column : columns) {
            line.append(asTabSeparated(cells.value(column)));
            html += R"(<td style="mso-number-format:'\@'" sdnum="1033;0;@">)" + cells.value(column).toHtmlEscaped() +
                    "</td>";
        }
        html += "</tr>";
        lines.append(line.join(u'\t'));
    }
    auto* data = new QMimeData;
    data->setText(lines.join(u'\n'));
    data->setHtml(html + "</table>");
    QApplication::clipboard()->setMimeData(data);
}

} // namespace

Grid::Grid(KeyedModel* model, const char* name, const QString& accessibleName) : m_model(model)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setModel(model);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(30);

    QHeaderView* header = horizontalHeader();
    header->setStretchLastSection(true);
    header->setHighlightSections(false);
    // With 0, for the rows in view, Qt measures every row while the grid is hidden or scrolled past its end.
    header->setResizeContentsPrecision(30);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    header->setDefaultSectionSize(40);
    setSortingEnabled(true);
    connect(header, &QHeaderView::sectionResized, this,
            [this, header] { m_sizedByUser |= header->underMouse() && QApplication::mouseButtons() != Qt::NoButton; });
    connect(model, &KeyedModel::dataChanged, this, &Grid::widenColumns);
    connect(model, &KeyedModel::modelReset, this, [this, header] {
        m_sizedByUser = false;
        header->setSortIndicator(-1, Qt::AscendingOrder);
        for (int column = 0; column < m_model->columnCount(); ++column)
            setColumnWidth(column, header->defaultSectionSize());
        widenColumns();
        noticeSelection();
    });
    connect(model, &KeyedModel::layoutChanged, this, &Grid::noticeSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &Grid::noticeSelection);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &Grid::noticeSelection);
    widenColumns();
}

void Grid::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

int Grid::selectedRow() const
{
    return selectionModel()->isSelected(currentIndex()) ? currentIndex().row() : -1;
}

std::vector<qint64> Grid::selectedKeys() const
{
    std::vector<qint64> keys;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom() && row < std::ssize(m_model->keys()); ++row)
            keys.push_back(m_model->keys()[row]);
    }
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

int Grid::heightForRows(int rows) const
{
    return horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize() + 2 * frameWidth();
}

void Grid::startOver()
{
    clearSelection();
    scrollToTop();
}

QPushButton* Grid::makeSelectionChip()
{
    QPushButton* chip = button({}, "selectionChip", ButtonStyle::Quiet, "close");
    chip->setShortcut(Qt::Key_Escape);
    chip->setToolTip(tr("Clear the selection (Esc)"));
    chip->hide();
    const auto count = [this, chip] {
        const qint64 rows = std::ssize(selectedKeys());
        chip->setText(tr("%1 selected").arg(QLocale().toString(rows)));
        chip->setVisible(rows > 0);
    };
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, chip, count);
    connect(this, &Grid::selectedRowChanged, chip, count);
    connect(chip, &QPushButton::clicked, this, &Grid::clearSelection);
    return chip;
}

void Grid::noticeSelection()
{
    const int row = selectedRow();
    const std::optional<qint64> key =
        row >= 0 && row < std::ssize(m_model->keys()) ? std::optional(m_model->keys()[row]) : std::nullopt;
    if (std::exchange(m_selectedKey, key) != key)
        emit selectedRowChanged();
}

/// Never narrows one, so that the table holds still while it refreshes.
void Grid::widenColumns()
{
    for (int column = 0; !m_sizedByUser && column < m_model->columnCount(); ++column) {
        if (isColumnHidden(column))
            continue;
        const int heading =
            fontMetrics().horizontalAdvance(m_model->headerData(column, Qt::Horizontal).toString()) + 3 * theme::gap;
        // The last one takes the room that is left, and has its tooltip for the rest.
        const int widest = column + 1 == m_model->columnCount() ? widestColumn / 2 : widestColumn;
        if (const int wanted = std::clamp(sizeHintForColumn(column) + 2, heading, std::max(heading, widest));
            wanted > columnWidth(column))
            setColumnWidth(column, wanted);
    }
}

void Grid::copy()
{
    std::set<int> rows;
    std::set<int> columns;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(row);
        for (int column = range.left(); column <= range.right(); ++column)
            columns.insert(column);
    }
    if (!rows.empty())
        m_model->readRows({rows.begin(), rows.end()},
                          [columns](const KeyedModel::Cells& cells) { putOnClipboard(cells, columns); });
}

void Grid::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copy();
    else
        QTableView::keyPressEvent(event);
}

void Grid::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::color(Tone::Neutral));
    painter.drawText(viewport()->rect().marginsRemoved(QMargins() + theme::gap), Qt::AlignCenter | Qt::TextWordWrap,
                     m_placeholder);
}

bool Grid::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QTableView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QModelIndex index = indexAt(help->pos());
    const bool isCut =
        index.isValid() && sizeHintForIndex(index).width() > (visualRect(index) & viewport()->rect()).width();
    QToolTip::showText(help->globalPos(), isCut ? plainTip(index.data().toString()) : QString(), this);
    return true;
}

} // namespace tidemark::ui
