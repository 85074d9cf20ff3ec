#pragma once

#include <QTimeZone>

#include <optional>

/// Times as text, on their way between a source's zone and a column that keeps a moment.
namespace tidemark {

/// A time in any form that PostgreSQL reads, followed by `zone`'s offset at that time unless it has one of its own.
QString withOffset(const QString& time, const QTimeZone& zone);
/// As withOffset(), for a time of day. That has no date, so the offset is today's.
QString timeOfDayWithOffset(const QString& time, const QTimeZone& zone);

/// The same moment as `2027-01-05 08:00:00` in `to`, with its fraction of a second. It is in `from` unless it has an
/// offset, and gets one only where the clocks of `to` show that time twice. Nothing where it is not a time.
std::optional<QString> movedToZone(const QString& time, const QTimeZone& from, const QTimeZone& to);

/// +08:00
QString offsetText(qint64 seconds);

} // namespace tidemark
