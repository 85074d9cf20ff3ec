#include "ui/pages/overview/time_chart.h"

#include "core/project/scheduling/timetable.h"

#include <QAreaSeries>
#include <QChart>
#include <QDateTime>
#include <QDateTimeAxis>
#include <QLineSeries>
#include <QValueAxis>

namespace tidemark::ui {
namespace {

QPointF pointAt(Instant time, double value)
{
    return {static_cast<double>(epochMillis(time)), value};
}

} // namespace

TimeChart::TimeChart(const char* name, const QString& accessibleName, std::vector<Series> series)
    : Chart(name, accessibleName, new QDateTimeAxis), m_series(std::move(series)),
      m_shade(addArea(tr("Outside the schedule"))), m_budget(new QLineSeries)
{
    for (const Series& one : m_series)
        m_areas.push_back(addArea(one.name));
    chart()->addSeries(m_budget);
    m_budget->attachAxis(times());
    m_budget->attachAxis(m_counts);
    m_budget->hide();
    m_shade->hide();
    times()->setTickCount(7);
    applyTheme();
}

QDateTimeAxis* TimeChart::times() const
{
    return static_cast<QDateTimeAxis*>(chart()->axes(Qt::Horizontal).front());
}

QAreaSeries* TimeChart::addArea(const QString& name)
{
    auto* area = new QAreaSeries(new QLineSeries(this));
    area->setName(name);
    chart()->addSeries(area);
    area->attachAxis(times());
    area->attachAxis(m_counts);
    return area;
}

void TimeChart::setSteps(const Period& period, const std::vector<Step>& steps, const std::vector<Window>& pauses,
                         std::optional<qint64> budget)
{
    m_period = period;
    m_pauses = pauses;
    m_values.assign(period.size(), std::vector<qint64>(m_series.size()));
    qint64 highest = budget.value_or(0);
    for (const Step& step : steps) {
        m_values.at((step.at - period.range.from) / period.step) = step.values;
        highest = std::max(highest, std::ranges::max(step.values));
    }
    const double top = fitCounts(highest);

    // Drawn as steps, since a slope between two sums would show what never happened.
    for (std::size_t series = 0; series < m_series.size(); ++series) {
        QList<QPointF> points;
        for (qint64 step = 0; step < period.size(); ++step) {
            const auto value = static_cast<double>(m_values[step][series]);
            points << pointAt(period.stepAt(step).from, value) << pointAt(period.stepAt(step).to, value);
        }
        m_areas[series]->upperSeries()->replace(points);
    }
    QList<QPointF> shade;
    for (const Window& pause : pauses)
        shade << pointAt(pause.from, 0) << pointAt(pause.from, top) << pointAt(pause.to, top) << pointAt(pause.to, 0);
    m_shade->upperSeries()->replace(shade);
    m_shade->setVisible(!pauses.empty());
    const auto level = static_cast<double>(budget.value_or(0));
    m_budget->replace({pointAt(period.range.from, level), pointAt(period.range.to, level)});
    m_budget->setName(tr("Rate limit: %1").arg(countText(budget.value_or(0))));
    m_budget->setVisible(budget.has_value());

    times()->setFormat(period.range.length() > 24h ? "MM-dd" : period.step >= 1min ? "HH:mm" : "HH:mm:ss");
    times()->setTickCount(period.range.length() == 7 * 24h ? 8 : period.range.length() == 3min ? 4 : 7);
    times()->setRange(QDateTime::fromSecsSinceEpoch(epochSeconds(period.range.from)),
                      QDateTime::fromSecsSinceEpoch(epochSeconds(period.range.to)));
    setAccessibleDescription(tr("At most %1 in %2").arg(countText(highest), durationText(period.step)));
}

QString TimeChart::tipFor(qint64 step) const
{
    const Window window = m_period.stepAt(step);
    QStringList lines{windowText(window)};
    for (std::size_t series = 0; series < m_series.size(); ++series)
        lines.append(tr("%1: %2").arg(m_series[series].name, countText(m_values[step][series])));
    if (gapsIn(window, m_pauses).empty())
        lines.append(m_shade->name());
    return lines.join(u'\n');
}

bool TimeChart::canOpen(qint64 step) const
{
    return std::ranges::max(m_values[step]) > 0;
}

void TimeChart::colourSeries()
{
    const auto faded = [](QColor colour, float alpha) {
        colour.setAlphaF(alpha);
        return colour;
    };
    for (std::size_t series = 0; series < m_areas.size(); ++series) {
        // With no outline, which would draw a red line along every step that has no failure.
        m_areas[series]->setPen(Qt::NoPen);
        m_areas[series]->setBrush(faded(theme::color(m_series[series].tone), 0.7F));
    }
    m_shade->setPen(Qt::NoPen);
    m_shade->setBrush(faded(theme::color(Tone::Neutral), 0.15F));
    m_budget->setPen(QPen(theme::color(Tone::Warning), 1.5, Qt::DashLine));
}

} // namespace tidemark::ui
