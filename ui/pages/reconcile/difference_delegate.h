#pragma once

#include <QStyledItemDelegate>

namespace tidemark::ui {

class ComparisonModel;
/// Paints a SideCell: a gap as hatching, and a difference with a ≠ and with the characters that differ bold and
/// underlined, so that neither depends on colour. It wraps where its view does.
class DifferenceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

/// Paints one field of every side in the cell of the first, each under the other.
class StackedDelegate : public DifferenceDelegate {
public:
    StackedDelegate(const ComparisonModel& model, QObject* parent) : DifferenceDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    QModelIndex inPane(const QModelIndex& first, int pane) const;

    const ComparisonModel& m_model;
};

/// The start and the length of what `text` has in place of `other`, once what they share at both ends is left out.
std::pair<int, int> differingSpan(const QString& text, const QString& other);

} // namespace tidemark::ui
