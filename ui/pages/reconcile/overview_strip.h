#pragma once

#include <QWidget>

class QScrollBar;

namespace tidemark::ui {

class ComparisonModel;

/// All the rows of a comparison at a glance, with those in sight framed. A click or a drag goes there.
class OverviewStrip : public QWidget {
    Q_OBJECT

public:
    OverviewStrip(const ComparisonModel& model, const QScrollBar& scroll);

signals:
    /// The nearest row that differs, where one is close by.
    void rowChosen(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const ComparisonModel& m_model;
    const QScrollBar& m_scroll;
};

} // namespace tidemark::ui
