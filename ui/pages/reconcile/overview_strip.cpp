#include "ui/pages/reconcile/overview_strip.h"

#include "ui/pages/reconcile/comparison_model.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace tidemark::ui {
namespace {

constexpr int markHeight = 3;

} // namespace

OverviewStrip::OverviewStrip(const ComparisonModel& model, const QScrollBar& scroll) : m_model(model), m_scroll(scroll)
{
    setObjectName("overviewStrip");
    setAccessibleName(tr("Overview of the differences"));
    setFixedWidth(16);
    setCursor(Qt::PointingHandCursor);
    connect(&model, &ComparisonModel::layoutChanged, this, [this] { update(); });
    connect(&scroll, &QScrollBar::rangeChanged, this, [this] { update(); });
    connect(&scroll, &QScrollBar::valueChanged, this, [this] { update(); });
    connect(&model, &ComparisonModel::dataChanged, this, [this] { update(); });
}

void OverviewStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::borderColor());
    const std::vector<RowMark>& marks = m_model.marks();
    const auto yOf = [&](qint64 row) {
        return static_cast<int>(row * (height() - markHeight) / std::max<qint64>(std::ssize(marks), 1));
    };
    int paintedAt = -1;
    for (int row = 0; row < std::ssize(marks); ++row) {
        const Match match = marks[row].match;
        if (match == Match::Same || (yOf(row) == paintedAt))
            continue;
        // A row that only one side has takes that side's half.
        const int half = width() / 2;
        const int left = match == Match::OnlyInOther ? half : 2;
        const int right = match == Match::OnlyInHub ? half : width() - 2;
        painter.fillRect(left, yOf(row), right - left, std::max(markHeight, yOf(row + 1) - yOf(row) - 1),
                         theme::color(toneOf(match)));
        paintedAt = isDrift(match) ? yOf(row) : paintedAt;
    }
    if (m_scroll.maximum() > 0) {
        painter.setPen(theme::color(Tone::Text));
        painter.drawRect(0, yOf(m_scroll.value()), width() - 1, std::max(markHeight, yOf(m_scroll.pageStep())));
    }
}

void OverviewStrip::mousePressEvent(QMouseEvent* event)
{
    const std::vector<RowMark>& marks = m_model.marks();
    const qint64 size = std::ssize(marks);
    if (size == 0)
        return;
    const qint64 aimed = std::clamp<qint64>(event->pos().y() * size / height(), 0, size - 1);
    for (qint64 distance = 0; distance <= 2 * size * markHeight / height(); ++distance) {
        for (const qint64 row : {aimed - distance, aimed + distance}) {
            if (row >= 0 && row < size && isDrift(marks[row].match))
                return emit rowChosen(static_cast<int>(row));
        }
    }
    emit rowChosen(static_cast<int>(aimed));
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

} // namespace tidemark::ui
