#include "ui/pages/overview/age_chart.h"

#include "ui/theme/theme.h"

#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QChart>
#include <QValueAxis>

namespace tidemark::ui {

AgeChart::AgeChart()
    : Chart("ageChart", tr("Chart of modification times"), new QBarCategoryAxis), m_bars(new QBarSet({}))
{
    auto* series = new QBarSeries;
    series->append(m_bars);
    series->setBarWidth(0.7);
    chart()->addSeries(series);
    chart()->legend()->hide();
    for (QAbstractAxis* axis : chart()->axes())
        series->attachAxis(axis);
    applyTheme();
}

void AgeChart::setBands(const std::vector<AgeBand>& bands)
{
    m_bands = bands;
    m_bars->remove(0, m_bars->count());
    QStringList titles;
    qint64 highest = 0;
    for (const AgeBand& band : bands) {
        m_bars->append(static_cast<double>(band.rows));
        // The count is in the label, since a few undated rows make no bar beside thousands.
        titles.append("<center>" + band.title.text().toHtmlEscaped() + "<br/>" + countText(band.rows) + "</center>");
        highest = std::max(highest, band.rows);
    }
    static_cast<QBarCategoryAxis*>(chart()->axes(Qt::Horizontal).front())->setCategories(titles);
    fitCounts(highest);
    // The last two are those in the future and the undated.
    m_bars->selectBars({m_bars->count() - 2, m_bars->count() - 1});
    setAccessibleDescription(tipFor(stepCount() - 1));
}

QString AgeChart::tipFor(qint64 step) const
{
    return Message::tr("%1: %Ln record(s)", nullptr, m_bands[step].rows).arg(m_bands[step].title).text();
}

void AgeChart::colourSeries()
{
    m_bars->setColor(theme::color(Tone::Accent));
    m_bars->setSelectedColor(theme::color(Tone::Warning));
    m_bars->setPen(Qt::NoPen);
}

} // namespace tidemark::ui
