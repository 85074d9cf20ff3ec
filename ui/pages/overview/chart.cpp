#include "ui/pages/overview/chart.h"

#include "ui/widgets/controls.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QMouseEvent>
#include <QToolTip>
#include <QValueAxis>

#include <cmath>

namespace tidemark::ui {
namespace {

constexpr int countTicks = 4;

/// The least top at which every tick is a round number.
double roundTop(qint64 highest)
{
    const double least = std::max(1.0, static_cast<double>(highest) / countTicks);
    const double magnitude = std::pow(10, std::floor(std::log10(least)));
    const double factor = least <= magnitude ? 1 : least <= 2 * magnitude ? 2 : least <= 5 * magnitude ? 5 : 10;
    return factor * magnitude * countTicks;
}

} // namespace

Chart::Chart(const char* name, const QString& accessibleName, QAbstractAxis* steps)
    : m_counts(new QValueAxis), m_view(new QChartView)
{
    chart()->addAxis(steps, Qt::AlignBottom);
    chart()->addAxis(m_counts, Qt::AlignLeft);
    chart()->legend()->setAlignment(Qt::AlignBottom);
    chart()->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->setLocalizeNumbers(true);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    steps->setGridLineVisible(false);
    steps->setTruncateLabels(false);
    m_counts->setTruncateLabels(false);
    m_counts->setTickCount(countTicks + 1);
    m_counts->setLineVisible(false);

    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->viewport()->setMouseTracking(true);
    m_view->viewport()->installEventFilter(this);
    setObjectName(name);
    setAccessibleName(accessibleName);
    setMinimumHeight(170);
    setLayout(column({m_view}));
}

QChart* Chart::chart() const
{
    return m_view->chart();
}

double Chart::fitCounts(qint64 highest)
{
    m_counts->setRange(0, roundTop(highest));
    // This makes the axis measure its labels again, which a new range does not do before the chart's first layout.
    m_counts->setLabelFormat("%.0f");
    return m_counts->max();
}

bool Chart::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const QRectF plot = chart()->plotArea();
    const bool isInside = stepCount() > 0 && plot.contains(mouse->position());
    const double share = isInside ? (mouse->position().x() - plot.left()) / plot.width() : 0;
    const qint64 step = std::min(static_cast<qint64>(share * static_cast<double>(stepCount())), stepCount() - 1);
    const bool opens = isInside && canOpen(step);
    m_view->viewport()->setCursor(opens ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(mouse->globalPosition().toPoint(), isInside ? plainTip(tipFor(step)) : QString(), this);
    if (event->type() == QEvent::MouseButtonRelease && opens)
        open(step);
    return false;
}

void Chart::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        applyTheme();
}

void Chart::applyTheme()
{
    m_view->setBackgroundBrush(palette().base());
    chart()->legend()->setLabelColor(theme::color(Tone::Neutral));
    for (QAbstractAxis* axis : chart()->axes()) {
        axis->setLabelsColor(theme::color(Tone::Neutral));
        axis->setLinePenColor(theme::borderColor());
        axis->setGridLineColor(theme::borderColor());
    }
    colourSeries();
}

} // namespace tidemark::ui
