#pragma once

#include "core/cron/cron.h"

namespace tidemark {

/// The stretch between two firings in a row, on the wall clock and so without daylight saving's hour.
struct CronGap {
    /// The time of day at which it starts.
    std::chrono::minutes from{};
    std::chrono::minutes length{};
};

CronGap longestSilence(const Cron& cron);
CronGap shortestGap(const Cron& cron);

/// The nearest slower line whose firings are at least `gap` apart: with fewer minutes, or else fewer hours, or else
/// on Sundays only.
std::optional<Cron> slowedTo(const Cron& cron, std::chrono::minutes gap);

} // namespace tidemark
