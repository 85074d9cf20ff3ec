#pragma once

#include "core/state/alerts/activity.h"
#include "ui/pages/overview/chart.h"

class QBarSet;

namespace tidemark::ui {

/// How long ago the records were last modified, with the undated ones beside them.
class AgeChart : public Chart {
    Q_OBJECT

public:
    AgeChart();

    void setBands(const std::vector<AgeBand>& bands);

signals:
    void bandChosen(const tidemark::AgeBand& band);

private:
    qint64 stepCount() const override { return std::ssize(m_bands); }
    QString tipFor(qint64 step) const override;
    bool canOpen(qint64 step) const override { return m_bands[step].rows > 0; }
    void open(qint64 step) override { emit bandChosen(m_bands[step]); }
    void colourSeries() override;

    QBarSet* m_bars;
    std::vector<AgeBand> m_bands;
};

} // namespace tidemark::ui
