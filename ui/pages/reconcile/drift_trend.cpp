#include "ui/pages/reconcile/drift_trend.h"

#include "ui/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace tidemark::ui {
namespace {

constexpr int barPitch = 11;
constexpr int mostBars = 12;

} // namespace

QString historyText(const Comparison& comparison)
{
    return DriftTrend::tr("%1, %2: %3 different")
        .arg(localText(comparison.run.started), comparison.against.text(), countText(comparison.run.differences));
}

DriftTrend::DriftTrend()
{
    setObjectName("driftTrend");
    setAccessibleName(tr("Drift over time"));
    setCursor(Qt::PointingHandCursor);
}

void DriftTrend::setComparisons(const std::vector<Comparison>& history, qint64 shownBatch)
{
    const auto shown = std::ranges::find(history, shownBatch, [](const Comparison& one) { return one.run.batch; });
    m_history.clear();
    for (const Comparison& one : history) {
        if (one.against.sides == shown->against.sides && std::ssize(m_history) < mostBars)
            m_history.push_back(one);
    }
    m_shown = shownBatch;
    setFixedSize(fontMetrics().horizontalAdvance(accessibleName()) + theme::gap +
                     barPitch * static_cast<int>(m_history.size()),
                 28);
    setVisible(m_history.size() > 1);
    update();
}

const Comparison* DriftTrend::at(int x) const
{
    const int age = (width() - 1 - x) / barPitch;
    return age >= 0 && age < std::ssize(m_history) ? &m_history[age] : nullptr;
}

void DriftTrend::paintEvent(QPaintEvent* /*event*/)
{
    qint64 most = 1;
    for (const Comparison& one : m_history)
        most = std::max(most, one.run.differences);
    QPainter painter(this);
    painter.setPen(theme::color(Tone::Neutral));
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignVCenter, accessibleName());
    for (int left = width() - barPitch; const Comparison& one : m_history) {
        const int bar = 2 + static_cast<int>(one.run.differences * (height() - 6) / most);
        painter.fillRect(left, height() - 4 - bar, barPitch - 2, bar,
                         theme::color(one.run.differences > 0 ? Tone::Warning : Tone::Good));
        if (one.run.batch == m_shown)
            painter.fillRect(left, height() - 2, barPitch - 2, 2, theme::color(Tone::Text));
        left -= barPitch;
    }
}

void DriftTrend::mousePressEvent(QMouseEvent* event)
{
    if (const Comparison* one = at(event->pos().x()))
        emit chosen(one->run.batch);
}

bool DriftTrend::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Comparison* one = at(help->pos().x());
    QToolTip::showText(help->globalPos(), one ? plainTip(historyText(*one)) : QString(), this);
    return true;
}

} // namespace tidemark::ui
