#include "ui/pages/reconcile/difference_delegate.h"

#include "ui/pages/reconcile/comparison_model.h"
#include "ui/widgets/controls.h"

#include <QPainter>
#include <QTextLayout>

namespace tidemark::ui {
namespace {

constexpr int signWidth = 16;
constexpr int padding = 7;

bool wraps(const QStyleOptionViewItem& option)
{
    return option.features.testFlag(QStyleOptionViewItem::WrapText);
}

/// Gives the height of its lines.
qreal layOut(QTextLayout& layout, const QStyleOptionViewItem& option)
{
    QTextOption wrapping;
    wrapping.setWrapMode(wraps(option) ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::NoWrap);
    layout.setTextOption(wrapping);
    qreal height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(option.rect.width() - 2 * padding - signWidth);
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return height;
}

void paintDifference(QPainter& painter, const QStyleOptionViewItem& option, const SideCell& cell)
{
    const QRect room = option.rect.adjusted(padding, 0, -padding, 0);
    painter.setClipRect(option.rect);
    painter.fillRect(option.rect.adjusted(2, 1, -2, -1), theme::wash(Tone::Warning));
    painter.setPen(theme::color(Tone::Warning));
    painter.drawText(room, Qt::AlignVCenter, "≠");

    QString text = visibleText(cell.text);
    auto [start, length] = differingSpan(text, visibleText(cell.against));
    // In a cell too narrow for it all, the part that differs comes first.
    if (const int lead = start - 3;
        lead > 1 && !wraps(option) &&
        option.fontMetrics.horizontalAdvance(text.left(start + 2)) > room.width() - signWidth) {
        text = u'…' + text.mid(lead);
        start -= lead - 1;
    }
    QTextCharFormat marked;
    marked.setFontWeight(QFont::Bold);
    marked.setFontUnderline(true);
    marked.setForeground(theme::color(Tone::Bad));
    QTextLayout layout(text, option.font);
    layout.setFormats({{start, length, marked}});
    const qreal height = layOut(layout, option);
    painter.setPen(theme::color(Tone::Text));
    layout.draw(&painter, {static_cast<qreal>(room.left() + signWidth), room.top() + (room.height() - height) / 2});
}

} // namespace

std::pair<int, int> differingSpan(const QString& text, const QString& other)
{
    auto start = std::ranges::mismatch(text, other).in1 - text.begin();
    if (start > 0 && text[start - 1].isHighSurrogate())
        --start;
    const auto shared =
        std::mismatch(text.rbegin(), text.rend() - start, other.rbegin(), other.rend() - start).first - text.rbegin();
    return {static_cast<int>(start), static_cast<int>(text.size() - shared - start)};
}

void DifferenceDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const auto cell = index.data(ComparisonModel::CellRole).value<SideCell>();
    if (cell.look == SideCell::Look::Plain)
        return QStyledItemDelegate::paint(painter, option, index);

    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
    painter->save();
    if (cell.look == SideCell::Look::Differs) {
        paintDifference(*painter, option, cell);
    } else if (cell.look == SideCell::Look::Gap) {
        QColor hatching = theme::color(Tone::Neutral);
        hatching.setAlpha(110);
        painter->fillRect(option.rect.adjusted(0, 2, 0, -2), QBrush(hatching, Qt::BDiagPattern));
    } else {
        QFont font = option.font;
        font.setItalic(true);
        painter->setFont(font);
        painter->setPen(theme::color(Tone::Neutral));
        painter->drawText(option.rect.adjusted(padding + 2, 0, 0, 0), Qt::AlignVCenter, cell.text);
    }
    painter->restore();
}

QSize DifferenceDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const auto cell = index.data(ComparisonModel::CellRole).value<SideCell>();
    const QSize plain = QStyledItemDelegate::sizeHint(option, index);
    if (cell.look != SideCell::Look::Differs)
        return plain;
    QFont bold = option.font;
    bold.setBold(true);
    QTextLayout layout(visibleText(cell.text), bold);
    return {plain.width() + signWidth + padding,
            wraps(option) ? static_cast<int>(layOut(layout, option)) + padding : plain.height()};
}

QModelIndex StackedDelegate::inPane(const QModelIndex& first, int pane) const
{
    return first.siblingAtColumn(first.column() + pane * m_model.fieldCount());
}

void StackedDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
    const int panes = static_cast<int>(m_model.panes().size());
    const int height = option.fontMetrics.height();
    QStyleOptionViewItem line = option;
    line.state &= ~QStyle::State_HasFocus;
    line.rect.setRect(option.rect.left(), option.rect.top() + (option.rect.height() - panes * height) / 2,
                      option.rect.width(), height);
    for (int pane = 0; pane < panes; ++pane) {
        DifferenceDelegate::paint(painter, line, inPane(index, pane));
        line.rect.translate(0, height);
    }
}

QSize StackedDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QSize size;
    for (int pane = 0; pane < std::ssize(m_model.panes()); ++pane)
        size = size.expandedTo(DifferenceDelegate::sizeHint(option, inPane(index, pane)));
    return size;
}

} // namespace tidemark::ui
