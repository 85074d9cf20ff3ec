#pragma once

#include "core/model/run.h"

#include <QWidget>

class QAreaSeries;
class QChartView;
class QDateTimeAxis;
class QValueAxis;

namespace tidemark::ui {

/// Rows pulled in each step of time. Hovering gives a step's figure, and a click asks for its runs.
class ThroughputChart : public QWidget {
    Q_OBJECT

public:
    ThroughputChart();

    void setSteps(const Window& range, Seconds step, const std::vector<Throughput>& steps);

signals:
    void stepChosen(const tidemark::Window& step);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void applyTheme();
    std::optional<Window> stepAt(const QPoint& position) const;

    QChartView* m_view;
    QAreaSeries* m_area;
    QDateTimeAxis* m_times;
    QValueAxis* m_rows;
    Window m_range;
    Seconds m_step{1};
    std::vector<qint64> m_pulled;
};

} // namespace tidemark::ui
