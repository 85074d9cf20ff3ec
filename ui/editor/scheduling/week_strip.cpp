#include "ui/editor/scheduling/week_strip.h"

#include "ui/theme/theme.h"

#include <QLocale>
#include <QPainter>

namespace tidemark::ui {
namespace {

constexpr int daysShown = 7;
constexpr int rowHeight = 14;
constexpr int axisHeight = 2 * theme::gap;

} // namespace

WeekStrip::WeekStrip()
{
    setObjectName("week");
    setAccessibleName(tr("The coming week"));
    setFixedHeight(daysShown * rowHeight + axisHeight);
}

void WeekStrip::setWeek(const Cron& cron, QDate today)
{
    m_times = cron.timesOfDay();
    m_days.clear();
    QStringList lines;
    for (int i = 0; i < daysShown; ++i) {
        const QDate date = today.addDays(i);
        const std::chrono::local_days day(std::chrono::days(QDate(1970, 1, 1).daysTo(date)));
        m_days.push_back({QLocale().dayName(date.dayOfWeek(), QLocale::ShortFormat), cron.firesOn(day)});
        const int count = m_days.back().fires ? static_cast<int>(m_times.size()) : 0;
        lines.append(tr("%1: %Ln time(s)", nullptr, count).arg(m_days.back().name));
    }
    setAccessibleDescription(lines.join(u'\n'));
    setToolTip(accessibleDescription());
    update();
}

void WeekStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    painter.setPen(theme::color(Tone::Neutral));

    constexpr int left = 4 * theme::gap;
    constexpr int markWidth = 2;
    const auto xOf = [&](std::chrono::minutes time) {
        return left + static_cast<int>(time * (width() - left - markWidth) / 24h);
    };
    int top = 0;
    for (const Day& day : m_days) {
        painter.drawText(QRect(0, top, left, rowHeight - 2), Qt::AlignVCenter | Qt::TextDontClip, day.name);
        painter.fillRect(left, top, width() - left, rowHeight - 2, palette().color(QPalette::Window));
        for (auto hour = 3h; hour < 24h; hour += 3h)
            painter.fillRect(xOf(hour), top, 1, rowHeight - 2, theme::borderColor());
        for (std::size_t i = 0; day.fires && i < m_times.size(); ++i)
            painter.fillRect(xOf(m_times[i]), top + 2, markWidth, rowHeight - 6, theme::color(Tone::Accent));
        top += rowHeight;
    }
    for (auto hour = 0h; hour < 24h; hour += 3h) {
        painter.drawText(QRect(xOf(hour), top, width(), axisHeight), Qt::AlignVCenter,
                         QTime(static_cast<int>(hour.count()), 0).toString(u"HH:mm"));
    }
}

} // namespace tidemark::ui
