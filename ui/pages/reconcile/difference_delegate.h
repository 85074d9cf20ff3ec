#pragma once

#include <QStyledItemDelegate>

namespace tidemark::ui {

/// Paints a SideCell: a gap as hatching, and a difference with a ≠ and with the characters that differ bold and
/// underlined, so that neither depends on colour.
class DifferenceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

/// The start and the length of what `text` has in place of `other`, once what they share at both ends is left out.
std::pair<int, int> differingSpan(const QString& text, const QString& other);

} // namespace tidemark::ui
