#pragma once

#include "core/base/time.h"
#include "core/cron/cron_field.h"

#include <QTimeZone>

namespace tidemark {

/// A crontab line that fires at some time: minute, hour, day of month, month and day of week.
class Cron {
public:
    /// The error names the field that is wrong. A line that never fires is refused.
    static Result<Cron> parse(const QString& text);

    /// As it was written, with one space between the fields.
    const QString& text() const { return m_text; }
    const CronField& field(CronField::Kind kind) const { return m_fields[static_cast<std::size_t>(kind)]; }
    /// This line with one field replaced, and the others left as they were written.
    Result<Cron> with(const CronField& field) const;

    /// Where both day fields leave some days out, either may match.
    bool firesOn(std::chrono::local_days day) const;
    /// The times of day on the wall clock, in rising order.
    std::vector<std::chrono::minutes> timesOfDay() const;

    /// The first time after `after`. One that daylight saving skips fires when the gap ends, and one that it repeats
    /// fires only the first time.
    Instant next(Instant after, const QTimeZone& zone) const;
    std::vector<Instant> next(Instant after, const QTimeZone& zone, int count) const;

private:
    Cron() = default;

    QString m_text;
    std::vector<CronField> m_fields;
};

} // namespace tidemark
