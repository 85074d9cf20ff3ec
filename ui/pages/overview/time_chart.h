#pragma once

#include "core/state/alerts/activity.h"
#include "ui/pages/overview/chart.h"
#include "ui/theme/theme.h"

class QAreaSeries;
class QDateTimeAxis;
class QLineSeries;

namespace tidemark::ui {

/// A few figures in each step of a period. Hovering gives a step's figures, and a click asks for its runs.
class TimeChart : public Chart {
    Q_OBJECT

public:
    struct Series {
        QString name;
        Tone tone = Tone::Accent;
    };
    struct Step {
        Instant at;
        /// One for each series.
        std::vector<qint64> values;
    };

    TimeChart(const char* name, const QString& accessibleName, std::vector<Series> series);

    /// `pauses` are shaded, and a `budget` is drawn as a line.
    void setSteps(const Period& period, const std::vector<Step>& steps, const std::vector<Window>& pauses = {},
                  std::optional<qint64> budget = {});

signals:
    void stepChosen(const tidemark::Window& step);

private:
    qint64 stepCount() const override { return std::ssize(m_values); }
    QString tipFor(qint64 step) const override;
    bool canOpen(qint64 step) const override;
    void open(qint64 step) override { emit stepChosen(m_period.stepAt(step)); }
    void colourSeries() override;

    QDateTimeAxis* times() const;
    QAreaSeries* addArea(const QString& name);

    std::vector<Series> m_series;
    QAreaSeries* m_shade;
    std::vector<QAreaSeries*> m_areas;
    QLineSeries* m_budget;
    Period m_period;
    std::vector<Window> m_pauses;
    /// By step, and then by series.
    std::vector<std::vector<qint64>> m_values;
};

} // namespace tidemark::ui
