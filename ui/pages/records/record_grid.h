#pragma once

#include "ui/widgets/grid.h"
#include "ui/widgets/record_model.h"

namespace tidemark::ui {

/// A grid whose first columns can stay in place while the others scroll, and whose columns are moved by dragging.
class RecordGrid : public Grid {
    Q_OBJECT

public:
    explicit RecordGrid(RecordModel* model);

    void setFrozen(int columns);
    /// Shows the order in the header, without asking for it. -1 for none.
    void showOrder(int column, bool descending);

    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

signals:
    /// The grid itself keeps the model's order.
    void columnMoved(int from, int to);
    void headerMenuRequested(int column, const QPoint& globalPlace);
    void cellMenuRequested(const QPoint& globalPlace);

protected:
    void updateGeometries() override;

private:
    void offerMenus(QTableView* view);
    void placeFrozen();

    /// Lies over the first columns, with the same rows and selection.
    QTableView* m_overlay;
    int m_frozen = 0;
};

} // namespace tidemark::ui
