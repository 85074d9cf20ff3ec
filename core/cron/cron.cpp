#include "core/cron/cron.h"

#include <QDateTime>

namespace tidemark {
namespace {

using Kind = CronField::Kind;
using WallTime = std::chrono::local_seconds;
using std::chrono::days;
using std::chrono::local_days;

Seconds offsetAt(Instant time, const QTimeZone& zone)
{
    return Seconds(zone.offsetFromUtc(QDateTime::fromSecsSinceEpoch(epochSeconds(time), Qt::UTC)));
}

WallTime wallTime(Instant time, const QTimeZone& zone)
{
    return WallTime((time + offsetAt(time, zone)).time_since_epoch());
}

/// The first instant at which the wall clock shows `wall` or later, which is both rules of daylight saving in one.
/// QDateTime does not say which of two repeated times it means, so only the zone's offsets are asked for.
Instant firstReaching(WallTime wall, const QTimeZone& zone)
{
    const Instant asUtc(wall.time_since_epoch());
    Instant byOldOffset = asUtc - offsetAt(asUtc - 24h, zone);
    if (wallTime(byOldOffset, zone) == wall)
        return byOldOffset;
    Instant byNewOffset = asUtc - offsetAt(asUtc + 24h, zone);
    if (wallTime(byNewOffset, zone) == wall)
        return byNewOffset;

    // The clock jumps over `wall` somewhere between the two.
    while (byOldOffset - byNewOffset > 1s) {
        const Instant middle = byNewOffset + (byOldOffset - byNewOffset) / 2;
        (wallTime(middle, zone) < wall ? byNewOffset : byOldOffset) = middle;
    }
    return byOldOffset;
}

bool firesInALeapYear(const Cron& cron)
{
    const local_days first(std::chrono::year(2028) / 1 / 1);
    for (local_days day = first; day < first + days(366); ++day) {
        if (cron.firesOn(day))
            return true;
    }
    return false;
}

} // namespace

Result<Cron> Cron::parse(const QString& text)
{
    Cron cron;
    cron.m_text = text.simplified();
    const QStringList words = cron.m_text.split(u' ', Qt::SkipEmptyParts);
    if (words.size() != 5) {
        return invalid(Message::tr("needs five fields (minute, hour, day of month, month, day of week), but has %1")
                           .arg(words.size()));
    }
    for (int i = 0; i < words.size(); ++i) {
        TM_TRY(const CronField field, CronField::parse(static_cast<Kind>(i), words[i]));
        cron.m_fields.push_back(field);
    }
    if (!firesInALeapYear(cron)) {
        return invalid(
            Message::tr("day of month field: month %1 has no day %2, so this never runs").arg(words[3], words[2]));
    }
    return cron;
}

Result<Cron> Cron::with(const CronField& field) const
{
    QStringList words = m_text.split(u' ');
    words[static_cast<int>(field.kind())] = field.text();
    return parse(words.join(u' '));
}

bool Cron::firesOn(local_days day) const
{
    const std::chrono::year_month_day date(day);
    if (!field(Kind::Month).has(static_cast<int>(unsigned(date.month()))))
        return false;
    const bool byDate = field(Kind::Day).has(static_cast<int>(unsigned(date.day())));
    const bool byWeekday = field(Kind::Weekday).has(static_cast<int>(std::chrono::weekday(day).c_encoding()));
    return field(Kind::Day).allowsAll() || field(Kind::Weekday).allowsAll() ? byDate && byWeekday : byDate || byWeekday;
}

std::vector<std::chrono::minutes> Cron::timesOfDay() const
{
    const std::vector<int> minutes = field(Kind::Minute).values();
    std::vector<std::chrono::minutes> times;
    for (const int hour : field(Kind::Hour).values()) {
        for (const int minute : minutes)
            times.emplace_back(hour * 60 + minute);
    }
    return times;
}

Instant Cron::next(Instant after, const QTimeZone& zone) const
{
    const WallTime start = wallTime(after, zone);
    const std::vector<std::chrono::minutes> times = timesOfDay();
    for (local_days day = std::chrono::floor<days>(start);; ++day) {
        if (!firesOn(day))
            continue;
        for (const std::chrono::minutes time : times) {
            if (day + time <= start)
                continue;
            if (const Instant due = firstReaching(day + time, zone); due > after)
                return due;
        }
    }
}

std::vector<Instant> Cron::next(Instant after, const QTimeZone& zone, int count) const
{
    std::vector<Instant> times;
    while (std::ssize(times) < count)
        times.push_back(next(times.empty() ? after : times.back(), zone));
    return times;
}

} // namespace tidemark
