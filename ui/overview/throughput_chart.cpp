#include "ui/overview/throughput_chart.h"

#include "core/model/wording.h"
#include "ui/widgets/controls.h"

#include <QAreaSeries>
#include <QChartView>
#include <QDateTime>
#include <QDateTimeAxis>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QToolTip>
#include <QValueAxis>

#include <cmath>

namespace tidemark::ui {
namespace {

constexpr int rowTicks = 4;

/// The least top at which every tick is a round number.
double roundTop(qint64 highest)
{
    const double least = std::max(1.0, static_cast<double>(highest) / rowTicks);
    const double magnitude = std::pow(10, std::floor(std::log10(least)));
    const double factor = least <= magnitude ? 1 : least <= 2 * magnitude ? 2 : least <= 5 * magnitude ? 5 : 10;
    return factor * magnitude * rowTicks;
}

} // namespace

ThroughputChart::ThroughputChart()
    : m_view(new QChartView), m_area(new QAreaSeries(new QLineSeries(this))), m_times(new QDateTimeAxis),
      m_rows(new QValueAxis)
{
    QChart* chart = m_view->chart();
    chart->addSeries(m_area);
    chart->addAxis(m_times, Qt::AlignBottom);
    chart->addAxis(m_rows, Qt::AlignLeft);
    m_area->attachAxis(m_times);
    m_area->attachAxis(m_rows);
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->setLocalizeNumbers(true);
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_times->setTickCount(7);
    m_times->setGridLineVisible(false);
    m_rows->setTickCount(rowTicks + 1);
    m_rows->setLineVisible(false);

    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->viewport()->setMouseTracking(true);
    m_view->viewport()->installEventFilter(this);
    setObjectName("chart");
    setAccessibleName(tr("Chart of rows pulled"));
    setMinimumHeight(160);
    setLayout(column({m_view}));
    applyTheme();
}

void ThroughputChart::setSteps(const Window& range, Seconds step, const std::vector<Throughput>& steps)
{
    m_range = range;
    m_step = step;
    m_pulled.assign(range.length() / step, 0);
    qint64 total = 0;
    for (const Throughput& one : steps) {
        m_pulled.at((one.at - range.from) / step) = one.pulled;
        total += one.pulled;
    }
    // Drawn as steps, since a slope between two sums would show rows that nobody pulled.
    QList<QPointF> points;
    Instant at = range.from;
    for (const qint64 pulled : m_pulled) {
        points.append({static_cast<double>(epochMillis(at)), static_cast<double>(pulled)});
        at += step;
        points.append({static_cast<double>(epochMillis(at)), static_cast<double>(pulled)});
    }
    m_area->upperSeries()->replace(points);
    m_times->setFormat(range.length() > 24h ? "MM-dd HH:mm" : range.length() >= 1h ? "HH:mm" : "HH:mm:ss");
    m_times->setRange(QDateTime::fromSecsSinceEpoch(epochSeconds(range.from)),
                      QDateTime::fromSecsSinceEpoch(epochSeconds(range.to)));
    m_rows->setRange(0, roundTop(std::ranges::max(m_pulled)));
    // This makes the axis measure its labels again, which a new range does not do before the chart's first layout.
    m_rows->setLabelFormat("%.0f");
    setAccessibleDescription(tr("%Ln row(s)", nullptr, static_cast<int>(total)));
}

std::optional<Window> ThroughputChart::stepAt(const QPoint& position) const
{
    const QRectF plot = m_view->chart()->plotArea();
    if (m_pulled.empty() || !plot.contains(position))
        return std::nullopt;
    const auto index =
        static_cast<qint64>((position.x() - plot.left()) / plot.width() * static_cast<double>(m_pulled.size()));
    const Instant from = m_range.from + m_step * std::min<qint64>(index, std::ssize(m_pulled) - 1);
    return Window{from, from + m_step};
}

bool ThroughputChart::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const std::optional<Window> step = stepAt(mouse->pos());
    const qint64 pulled = step ? m_pulled[(step->from - m_range.from) / m_step] : 0;
    m_view->viewport()->setCursor(pulled > 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(mouse->globalPosition().toPoint(),
                       step ? tr("%1\n%Ln row(s)", nullptr, static_cast<int>(pulled)).arg(windowText(step)) : QString(),
                       this);
    if (event->type() == QEvent::MouseButtonRelease && pulled > 0)
        emit stepChosen(*step);
    return false;
}

void ThroughputChart::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        applyTheme();
}

void ThroughputChart::applyTheme()
{
    QColor fill = theme::color(Tone::Accent);
    m_area->setPen(QPen(fill, 1.5));
    fill.setAlphaF(0.2F);
    m_area->setBrush(fill);
    m_view->setBackgroundBrush(palette().base());
    for (QAbstractAxis* axis : m_view->chart()->axes()) {
        axis->setLabelsColor(theme::color(Tone::Neutral));
        axis->setLinePenColor(theme::borderColor());
        axis->setGridLineColor(theme::borderColor());
    }
}

} // namespace tidemark::ui
