#pragma once

#include "core/cron/cron_field.h"

#include <QWidget>

namespace tidemark::ui {

/// The values of one crontab field as cells, picked by a click, a drag, or the arrow keys and Space.
class CronFieldPicker : public QWidget {
    Q_OBJECT

public:
    CronFieldPicker(CronField::Kind kind, int columns);

    const CronField& field() const { return m_field; }
    void setField(const CronField& field);
    QRect cellOf(int value) const;

signals:
    /// By the user. The field is never left empty.
    void picked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int cellAt(const QPoint& point) const;
    QString captionOf(int value) const;
    void startPick();
    void extendPick();

    CronField m_field;
    /// In the order of the cells.
    std::vector<int> m_values;
    int m_columns;
    int m_cursor = 0;
    bool m_showsCursor = true;
    /// Where the present drag began, and what the field was then. -1 while there is no drag.
    int m_anchor = -1;
    CronField m_beforePick;
};

} // namespace tidemark::ui
