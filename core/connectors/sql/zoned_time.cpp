#include "core/connectors/sql/zoned_time.h"

#include <QDateTime>
#include <QRegularExpression>

namespace tidemark {
namespace {

/// Words such as `infinity` need none.
bool lacksZone(const QString& time)
{
    static const QRegularExpression digit(R"(\d)");
    static const QRegularExpression zoneAfterTime(
        R"((:\d\d|(\A|[T ]|\d{8})\d{6}|T\d{4})([.,]\d+)?\s*([ap]m\s*)?([+-]\d|(?![ap]m\b)[a-z]))"
        R"(|\A\d{4}-\d\d-\d\d\s*([+-]\d|z|utc))",
        QRegularExpression::CaseInsensitiveOption);
    return time.contains(digit) && !time.contains(zoneAfterTime);
}

/// As parseTime(), and also the digits alone, which both servers take.
std::optional<Instant> momentOf(QString time, const QTimeZone& zone)
{
    static const QRegularExpression packedTime(R"(\A(\d{4})(\d\d)(\d\d)[T ]?(\d\d)(\d\d)(\d\d))");
    static const QRegularExpression packedDate(R"(\A(\d{4})(\d\d)(\d\d)\z)");
    return parseTime(time.replace(packedTime, R"(\1-\2-\3 \4:\5:\6)").replace(packedDate, R"(\1-\2-\3)"), zone);
}

/// With its point, and empty for none.
QString fractionOf(const QString& time)
{
    static const QRegularExpression fraction(R"((?::\d\d|\d{6})[.,](\d+))");
    const QRegularExpressionMatch match = fraction.match(time);
    return match.hasMatch() ? u'.' + match.captured(1) : QString();
}

bool hasFourDigitYear(Instant onTheClock)
{
    using namespace std::chrono;
    return onTheClock >= sys_days(1y / 1 / 1) && onTheClock < sys_days(10000y / 1 / 1);
}

QString presentOffset(const QTimeZone& zone)
{
    return offsetText(zone.offsetFromUtc(QDateTime::currentDateTimeUtc()));
}

} // namespace

bool hasOffset(const QString& time)
{
    return !lacksZone(time.trimmed()) && momentOf(time.trimmed(), QTimeZone::utc());
}

QString withOffset(const QString& time, const QTimeZone& zone)
{
    const QString text = time.trimmed();
    if (!lacksZone(text))
        return time;
    if (const auto meant = momentOf(text, zone), onTheClock = momentOf(text, QTimeZone::utc()); meant && onTheClock)
        return text + u' ' + offsetText((*onTheClock - *meant).count());
    // The server knows forms that are not read here, and the zones by name. It takes UTC+08:00 to be west.
    return text + u' ' + (zone.id().startsWith("UTC") ? presentOffset(zone) : QString::fromLatin1(zone.id()));
}

QString timeOfDayWithOffset(const QString& time, const QTimeZone& zone)
{
    const QString text = time.trimmed();
    if (momentOf(text, zone))
        return withOffset(text, zone);
    return lacksZone(text) ? text + u' ' + presentOffset(zone) : time;
}

std::optional<QString> movedToZone(const QString& time, const QTimeZone& from, const QTimeZone& to)
{
    const std::optional<Instant> moment = momentOf(time.trimmed(), from);
    if (!moment)
        return std::nullopt;
    const QString clock = clockText(*moment, to);
    const bool isPlain = parseTime(clock, to) == moment;
    return clock + fractionOf(time) + (isPlain ? QString() : offsetText(toDateTime(*moment, to).offsetFromUtc()));
}

QString withoutOffset(const QString& time, const QTimeZone& zone)
{
    const std::optional<Instant> moment = hasOffset(time) ? momentOf(time.trimmed(), zone) : std::nullopt;
    return moment ? clockText(*moment, zone) + fractionOf(time) : time;
}

QString momentText(const QString& shown, Instant moment, const QTimeZone& zone)
{
    if (!hasFourDigitYear(moment))
        return shown;
    Seconds offset(toDateTime(moment, zone).offsetFromUtc());
    if (!hasFourDigitYear(moment + offset))
        offset = 0s;
    const QString ahead = offsetText(offset.count());
    return clockText(moment + offset, QTimeZone::utc()) + fractionOf(shown) +
           (offset % 1h == 0s ? ahead.section(u':', 0, 0) : ahead);
}

} // namespace tidemark
