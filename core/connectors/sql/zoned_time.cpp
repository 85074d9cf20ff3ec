#include "core/connectors/sql/zoned_time.h"

#include "core/base/time.h"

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

QString presentOffset(const QTimeZone& zone)
{
    return offsetText(zone.offsetFromUtc(QDateTime::currentDateTimeUtc()));
}

} // namespace

QString offsetText(qint64 seconds)
{
    const QTime length = QTime(0, 0).addSecs(static_cast<int>(std::abs(seconds)));
    return (seconds < 0 ? u'-' : u'+') + length.toString(length.second() == 0 ? u"HH:mm" : u"HH:mm:ss");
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
    static const QRegularExpression fraction(R"((?::\d\d|\d{6})[.,](\d+))");
    const std::optional<Instant> moment = momentOf(time.trimmed(), from);
    if (!moment)
        return std::nullopt;
    const QDateTime there = toDateTime(*moment, to);
    QString text = there.toString(u"yyyy-MM-dd HH:mm:ss");
    const bool isPlain = parseTime(text, to) == moment;
    if (const QRegularExpressionMatch match = fraction.match(time); match.hasMatch())
        text += u'.' + match.captured(1);
    return isPlain ? text : text + offsetText(there.offsetFromUtc());
}

} // namespace tidemark
