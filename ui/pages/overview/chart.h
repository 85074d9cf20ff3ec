#pragma once

#include <QWidget>

class QAbstractAxis;
class QChart;
class QChartView;
class QValueAxis;

namespace tidemark::ui {

/// What the overview's charts share: the look, an axis of counts, and equal steps that answer to the mouse.
class Chart : public QWidget {
    Q_OBJECT

protected:
    /// It takes `steps` as its bottom axis.
    Chart(const char* name, const QString& accessibleName, QAbstractAxis* steps);

    QChart* chart() const;
    /// Gives the top of the axis.
    double fitCounts(qint64 highest);

    virtual qint64 stepCount() const = 0;
    virtual QString tipFor(qint64 step) const = 0;
    virtual bool canOpen(qint64 step) const = 0;
    virtual void open(qint64 step) = 0;
    virtual void colourSeries() = 0;
    void applyTheme();

    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

    QValueAxis* const m_counts;

private:
    QChartView* m_view;
};

} // namespace tidemark::ui
