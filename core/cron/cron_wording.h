#pragma once

#include "core/cron/cron.h"

/// A crontab line in words, which say what it does and not what it looks like.
namespace tidemark {

/// "At minutes 0, 16, 32 and 48 of each hour from 08:00 to 22:48, every day."
Message sentence(const Cron& cron);
/// "Longest interval: 9 h 12 min, from 22:48 to 08:00."
Message silenceSentence(const Cron& cron);

/// "9 h 12 min", "7 d"
Message lengthText(std::chrono::minutes length);
/// "Tue 2027-01-05 08:00"
QString scheduledTimeText(Instant time, const QTimeZone& zone);

} // namespace tidemark
