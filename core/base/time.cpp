#include "core/base/time.h"

#include <QDateTime>
#include <QHash>
#include <QRegularExpression>
#include <QTimeZone>

namespace tidemark {
namespace {

std::optional<Instant> toInstant(const QDateTime& time)
{
    return time.isValid() ? std::optional(fromEpochSeconds(time.toSecsSinceEpoch())) : std::nullopt;
}

/// 2027-01-05 08:00:00, 2027年1月5日 or 20270105080000, each with an optional offset.
std::optional<Instant> calendarTime(const QString& text, const QTimeZone& zone)
{
    static const QRegularExpression calendar(
        R"(^(?|(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?(?:[Tt ]+(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?)?)"
        R"(|((?:19|20)\d\d)(\d\d)(\d\d)(?:[T ]?(\d\d)(\d\d)(?:(\d\d)(?:\d{3}|\.\d+)?)?)?))"
        R"( ?(?:([Zz]|UTC|GMT)|(?:UTC|GMT)?([+-])(\d\d):?(?:(\d\d)(?::([0-5]\d))?)?)?(?:\[[\w/+-]+\])?$)");
    const auto match = calendar.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&](int group) { return match.capturedView(group).toInt(); };
    const QDate date(part(1), part(2), part(3));
    const QTime time(part(4), part(5), part(6));
    if (!date.isValid() || !time.isValid() || part(9) > 14 || part(10) > 59)
        return std::nullopt;
    // Summer time may begin at midnight, and the day then begins an hour later.
    if (match.capturedView(7).isEmpty() && match.capturedView(8).isEmpty())
        return toInstant(match.capturedView(4).isEmpty() ? date.startOfDay(zone) : QDateTime(date, time, zone));
    const int offset = (part(9) * 3600 + part(10) * 60 + part(11)) * (match.capturedView(8) == u"-" ? -1 : 1);
    return toInstant(QDateTime(date, time, Qt::OffsetFromUTC, offset));
}

/// Seconds down to nanoseconds since 1970, and the two forms of .NET: /Date(1799107200000+0800)/ and ticks.
std::optional<Instant> epochTime(const QString& text)
{
    static const QRegularExpression ticks(R"(^(6[2-5]\d{9})\d{7}$)");
    static const QRegularExpression epoch(
        R"(^(?|(\d{9,10})(?:\d{3}){0,3}(?:\.\d+)?|\\?/Date\((-?\d{1,12})\d{3}(?:[+-]\d{4})?\)\\?/)$)");
    constexpr qint64 secondsBefore1970 = 62'135'596'800;
    if (const auto match = ticks.match(text); match.hasMatch())
        return fromEpochSeconds(match.capturedView(1).toLongLong() - secondsBefore1970);
    const auto match = epoch.match(text);
    return match.hasMatch() ? std::optional(fromEpochSeconds(match.capturedView(1).toLongLong())) : std::nullopt;
}

/// RFC 2822: Tue, 05 Jan 2027 08:00:00 +0800
std::optional<Instant> mailTime(QString text)
{
    static const QRegularExpression form(R"( \d\d:\d\d(:\d\d)? (?:[+-]\d{4}|GMT|UTC?)$)");
    static const QRegularExpression greenwich("(GMT|UTC?)$");
    // Qt takes the zone only as an offset.
    return text.contains(form) ? toInstant(QDateTime::fromString(text.replace(greenwich, "+0000"), Qt::RFC2822Date))
                               : std::nullopt;
}

std::optional<int> spokenNumber(const QString& word)
{
    static const QStringList english =
        QString("one two three four five six seven eight nine ten eleven twelve").split(u' ');
    static const QStringList chinese = QString("一 二 三 四 五 六 七 八 九 十 十一 十二").split(u' ');
    if (word == u"a" || word == u"an")
        return 1;
    if (word == u"两")
        return 2;
    if (const qsizetype index = std::max(english.indexOf(word), chinese.indexOf(word)); index >= 0)
        return static_cast<int>(index) + 1;
    bool ok = false;
    const int number = word.toUShort(&ok);
    return ok ? std::optional(number) : std::nullopt;
}

QDateTime before(const QDateTime& time, int count, const QString& unit)
{
    if (unit == u"minute" || unit == u"分钟")
        return time.addSecs(-60LL * count);
    if (unit == u"hour" || unit == u"小时")
        return time.addSecs(-3600LL * count);
    if (unit == u"day" || unit == u"天")
        return time.addDays(-count);
    if (unit == u"week" || unit == u"周")
        return time.addDays(-7LL * count);
    if (unit == u"month" || unit == u"月")
        return time.addMonths(-count);
    return time.addYears(-count);
}

} // namespace

QTimeZone zoneCalled(const QString& name)
{
    thread_local QHash<QString, QTimeZone> found;
    const QTimeZone zone = found.contains(name) ? found.value(name) : QTimeZone(name.toUtf8());
    if (zone.isValid())
        found.insert(name, zone);
    return zone;
}

QDateTime toDateTime(Timestamp time, const QTimeZone& zone)
{
    return QDateTime::fromMSecsSinceEpoch(epochMillis(time), zone);
}

QString isoText(Timestamp time)
{
    return QDateTime::fromMSecsSinceEpoch(epochMillis(time), Qt::UTC).toString(Qt::ISODate);
}

QString clockText(Timestamp time, const QTimeZone& zone)
{
    return toDateTime(time, zone).toString(u"yyyy-MM-dd HH:mm:ss");
}

QString localText(Timestamp time)
{
    return QDateTime::fromMSecsSinceEpoch(epochMillis(time)).toString(u"yyyy-MM-dd HH:mm:ss");
}

QString offsetText(qint64 seconds)
{
    const QTime length = QTime(0, 0).addSecs(static_cast<int>(std::abs(seconds)));
    return (seconds < 0 ? u'-' : u'+') + length.toString(length.second() == 0 ? u"HH:mm" : u"HH:mm:ss");
}

std::optional<Instant> parseTime(const QString& text, const QTimeZone& zone)
{
    const QString trimmed = text.trimmed();
    if (const std::optional<Instant> time = calendarTime(trimmed, zone))
        return time;
    const std::optional<Instant> time = epochTime(trimmed);
    return time ? time : mailTime(trimmed);
}

std::optional<Instant> parseSpokenTime(const QString& text, Instant now, const QTimeZone& zone)
{
    static const QRegularExpression ago(
        R"(^(\S+?) ?(?|(minute|hour|day|week|month|year)s? ago|个?(分钟|小时|天|周|月|年)前)$)");

    const QString words = text.simplified().toLower();
    const QDateTime local = toDateTime(now, zone);
    if (words == u"now" || words == u"现在")
        return now;
    if (words == u"today" || words == u"今天")
        return toInstant(local.date().startOfDay(zone));
    if (words == u"yesterday" || words == u"昨天")
        return toInstant(local.date().addDays(-1).startOfDay(zone));
    if (const auto match = ago.match(words); match.hasMatch()) {
        const std::optional<int> count = spokenNumber(match.captured(1));
        return count ? toInstant(before(local, *count, match.captured(2))) : std::nullopt;
    }
    return parseTime(text, zone);
}

} // namespace tidemark
