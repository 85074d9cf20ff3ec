#include "ui/pages/reconcile/difference_delegate.h"

#include "ui/pages/reconcile/comparison_model.h"
#include "ui/widgets/controls.h"

#include <QPainter>
#include <QTextLayout>

namespace tidemark::ui {
namespace {

constexpr int signWidth = 16;
constexpr int padding = 7;

void paintDifference(QPainter& painter, const QStyleOptionViewItem& option, const SideCell& cell)
{
    const QRect room = option.rect.adjusted(padding, 0, -padding, 0);
    painter.setClipRect(option.rect);
    painter.fillRect(option.rect.adjusted(2, 3, -2, -3), theme::wash(Tone::Warning));
    painter.setPen(theme::color(Tone::Warning));
    painter.drawText(room, Qt::AlignVCenter, "≠");

    QString text = visibleText(cell.text);
    auto [start, length] = differingSpan(text, visibleText(cell.against));
    // In a cell too narrow for it all, the part that differs comes first.
    if (const int lead = start - 3;
        lead > 1 && option.fontMetrics.horizontalAdvance(text.left(start + 2)) > room.width() - signWidth) {
        text = u'…' + text.mid(lead);
        start -= lead - 1;
    }
    QTextCharFormat marked;
    marked.setFontWeight(QFont::Bold);
    marked.setFontUnderline(true);
    marked.setForeground(theme::color(Tone::Bad));
    QTextLayout layout(text, option.font);
    layout.setFormats({{start, length, marked}});
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    painter.setPen(theme::color(Tone::Text));
    layout.draw(&painter,
                {static_cast<qreal>(room.left() + signWidth), room.top() + (room.height() - line.height()) / 2});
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
    const bool differs = index.data(ComparisonModel::CellRole).value<SideCell>().look == SideCell::Look::Differs;
    return QStyledItemDelegate::sizeHint(option, index) + QSize(differs ? signWidth + padding : 0, 0);
}

} // namespace tidemark::ui
