#pragma once

#include <QString>

#include <chrono>
#include <optional>

class QDateTime;
class QTimeZone;

namespace tidemark {

using namespace std::chrono_literals;
using Seconds = std::chrono::seconds;
using Millis = std::chrono::milliseconds;
using Micros = std::chrono::microseconds;

/// A whole second, as windows and watermarks are.
using Instant = std::chrono::sys_seconds;
/// A reading of a clock.
using Timestamp = std::chrono::sys_time<Micros>;

/// The modification times from `from` up to, and not including, `to`.
struct Window {
    Instant from;
    Instant to;

    Seconds length() const { return to - from; }
    bool operator==(const Window&) const = default;
};

inline Window spanning(const std::optional<Window>& one, const Window& other)
{
    return one ? Window{std::min(one->from, other.from), std::max(one->to, other.to)} : other;
}

/// Where a full read begins. Not zero, which many sources take for "no filter".
inline constexpr Instant earliestTime{Seconds(7 * 86'400)};
inline constexpr Instant latestTime = std::chrono::sys_days(std::chrono::year(9999) / 1 / 1);

inline Instant toInstant(Timestamp time)
{
    return std::chrono::floor<Seconds>(time);
}
inline Instant fromEpochSeconds(qint64 seconds)
{
    return Instant(Seconds(seconds));
}
inline Timestamp fromEpochMillis(qint64 millis)
{
    return Timestamp(Millis(millis));
}
inline qint64 epochSeconds(Instant time)
{
    return time.time_since_epoch().count();
}
inline qint64 epochMillis(Timestamp time)
{
    return std::chrono::floor<Millis>(time.time_since_epoch()).count();
}

/// As QTimeZone's constructor, which can take much longer than mapping a row. So the zones that are found are kept.
QTimeZone zoneCalled(const QString& name);
QDateTime toDateTime(Timestamp time, const QTimeZone& zone);
/// 2027-01-05T00:00:00Z
QString isoText(Timestamp time);
/// 2027-01-05 08:00:00, as the clocks of `zone` show it.
QString clockText(Timestamp time, const QTimeZone& zone);
/// 2027-01-05 08:00:00, in this machine's zone.
QString localText(Timestamp time);
/// +08:00
QString offsetText(qint64 seconds);

/// Reads a time as sources and people write it: year, month and day with an optional time and offset, epoch seconds
/// down to nanoseconds, RFC 2822, or as .NET does. Without an offset it is taken to be in `zone`.
std::optional<Instant> parseTime(const QString& text, const QTimeZone& zone);

/// As parseTime, and also "now", "today", "yesterday" and "three months ago".
std::optional<Instant> parseSpokenTime(const QString& text, Instant now, const QTimeZone& zone);

} // namespace tidemark
