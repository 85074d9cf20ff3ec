#pragma once

#include "ui/widgets/keyed_model.h"

#include <QTableView>

class QPushButton;

namespace tidemark::ui {

/// The console's table: sortable, with columns that fit their content until the user sizes them, and with ranges that
/// paste into a spreadsheet as text.
class Grid : public QTableView {
    Q_OBJECT

public:
    Grid(KeyedModel* model, const char* name, const QString& accessibleName);

    /// Shown in place of the rows while there are none.
    void setPlaceholder(const QString& text);
    /// The current row while it is selected, and else -1.
    int selectedRow() const;
    /// Of the rows that have any cell selected.
    std::vector<qint64> selectedKeys() const;
    /// With its header and frame.
    int heightForRows(int rows) const;
    /// For when a filter has changed, and the rows are about to be others.
    void startOver();
    /// A button that shows how many rows are selected, while any are, and clears the selection as Esc does.
    QPushButton* makeSelectionChip();
    void copy();

signals:
    /// Also when a refresh has taken the selected row away.
    void selectedRowChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void widenColumns();
    void noticeSelection();

    KeyedModel* m_model;
    QString m_placeholder;
    std::optional<qint64> m_selectedKey;
    bool m_sizedByUser = false;
};

} // namespace tidemark::ui
