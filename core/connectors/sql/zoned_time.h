#pragma once

#include "core/base/time.h"

#include <QTimeZone>

#include <optional>

/// Times as text, on their way between a source's zone and a column that keeps a moment.
namespace tidemark {

bool hasOffset(const QString& time);

/// A time in any form that PostgreSQL reads, followed by `zone`'s offset at that time unless it has one of its own.
QString withOffset(const QString& time, const QTimeZone& zone);
/// As withOffset(), for a time of day. That has no date, so the offset is today's.
QString timeOfDayWithOffset(const QString& time, const QTimeZone& zone);

/// The same moment as `2027-01-05 08:00:00` in `to`, with its fraction of a second. It is in `from` unless it has an
/// offset, and gets one only where the clocks of `to` show that time twice. Nothing where it is not a time.
std::optional<QString> movedToZone(const QString& time, const QTimeZone& from, const QTimeZone& to);

/// What `zone`'s clocks show at a time that has an offset. Any other text stays as it is.
QString withoutOffset(const QString& time, const QTimeZone& zone);

/// A moment as PostgreSQL would show it in `zone`, such as `2027-01-05 08:00:00.5+08`. The server's own text gives the
/// fraction, and stands for a year that has no four digits.
QString momentText(const QString& shown, Instant moment, const QTimeZone& zone);

} // namespace tidemark
