#include "ui/pages/strategies/coverage_bar.h"

#include "core/state/records/run_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/tones.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace tidemark::ui {
namespace {

constexpr int barHeight = 28;

double weightOf(const CoverageRange& range)
{
    return std::log2(static_cast<double>(range.window.length().count()) + 60);
}

QString describe(const CoverageRange& range)
{
    return CoverageBar::tr("%1: %2").arg(title(range.proof), windowText(range.window));
}

} // namespace

CoverageBar::CoverageBar()
{
    setObjectName("coverage");
    setAccessibleName(tr("Coverage"));
    setFixedHeight(barHeight + 24);
}

void CoverageBar::setRanges(const std::vector<CoverageRange>& parts)
{
    m_ranges = parts;
    QStringList lines;
    for (const CoverageRange& range : parts)
        lines.append(describe(range));
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

std::vector<QRectF> CoverageBar::boxes() const
{
    double total = 0;
    for (const CoverageRange& range : m_ranges)
        total += weightOf(range);
    std::vector<QRectF> boxes;
    double left = 0;
    for (const CoverageRange& range : m_ranges) {
        boxes.emplace_back(left, 0, weightOf(range) / total * width(), barHeight);
        left = boxes.back().right();
    }
    return boxes;
}

void CoverageBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto paintBox = [&](const QRectF& whole, Tone tone, Qt::PenStyle outline, const QString& word) {
        const QRectF box = whole.adjusted(0.5, 0.5, -1.5, -0.5);
        painter.setPen(QPen(theme::color(tone), 1, outline));
        painter.setBrush(theme::wash(tone));
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(theme::color(tone));
        if (fontMetrics().horizontalAdvance(word) + theme::gap < box.width())
            painter.drawText(box, Qt::AlignCenter, word);
    };
    if (m_ranges.empty())
        return paintBox(QRectF(0, 0, width(), barHeight), Tone::Neutral, Qt::NoPen,
                        tr("Completeness is not proven until the full init ends"));

    const std::vector<QRectF> all = boxes();
    for (std::size_t i = 0; i < all.size(); ++i) {
        const CoverageRange::Proof proof = m_ranges[i].proof;
        paintBox(all[i], toneOf(proof), proof == CoverageRange::Proof::Proven ? Qt::SolidLine : Qt::DashLine,
                 title(proof));
    }
    paintEdgeTimes(painter, all);
}

void CoverageBar::paintEdgeTimes(QPainter& painter, const std::vector<QRectF>& boxes) const
{
    const QRectF line(0, barHeight + 2, width(), height() - barHeight - 2);
    const QString first = tr("The oldest row");
    const QString last = tr("Watermark %1").arg(localText(m_ranges.back().window.to));
    painter.setPen(theme::color(Tone::Neutral));
    painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, first);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, last);

    double free = fontMetrics().horizontalAdvance(first) + theme::gap;
    for (std::size_t i = 0; i + 1 < boxes.size(); ++i) {
        const QString time = localText(m_ranges[i].window.to).chopped(3);
        const double half = fontMetrics().horizontalAdvance(time) / 2.0 + theme::gap;
        const QRectF place(boxes[i].right() - half, line.top(), 2 * half, line.height());
        if (place.left() >= free && place.right() <= width() - fontMetrics().horizontalAdvance(last)) {
            painter.drawText(place, Qt::AlignCenter, time);
            free = place.right();
        }
    }
}

bool CoverageBar::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::vector<QRectF> all = boxes();
    const auto under = std::ranges::find_if(all, [&](const QRectF& box) { return box.contains(help->pos()); });
    QToolTip::showText(help->globalPos(), under == all.end() ? QString() : describe(m_ranges[under - all.begin()]),
                       this);
    return true;
}

} // namespace tidemark::ui
