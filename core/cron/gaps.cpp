#include "core/cron/gaps.h"

namespace tidemark {
namespace {

using Kind = CronField::Kind;
using std::chrono::days;
using std::chrono::local_days;

/// Each one that there is inside a day, and one of each length from a day to the next that fires.
std::vector<CronGap> gapsOf(const Cron& cron)
{
    const std::vector<std::chrono::minutes> times = cron.timesOfDay();
    std::vector<CronGap> gaps;
    for (std::size_t i = 1; i < times.size(); ++i)
        gaps.push_back({times[i - 1], times[i] - times[i - 1]});

    // Dates and weekdays pair up anew every 28 years; four more hold the gap that closes the cycle.
    const local_days end(std::chrono::year(2033) / 1 / 1);
    std::optional<local_days> previous;
    std::vector<days> met;
    for (local_days day(std::chrono::year(2000) / 1 / 1); day < end; ++day) {
        if (!cron.firesOn(day))
            continue;
        if (previous && std::ranges::find(met, day - *previous) == met.end()) {
            met.push_back(day - *previous);
            gaps.push_back({times.back(), met.back() + times.front() - times.back()});
        }
        previous = day;
    }
    return gaps;
}

/// Keeps the first value, and then each that is `distance` or more after the last one kept.
CronField thinned(const CronField& field, int distance)
{
    CronField kept(field.kind());
    int next = 0;
    for (const int value : field.values()) {
        if (value >= next) {
            kept.set(value, true);
            next = value + distance;
        }
    }
    return kept;
}

} // namespace

CronGap longestSilence(const Cron& cron)
{
    return std::ranges::max(gapsOf(cron), {}, &CronGap::length);
}

CronGap shortestGap(const Cron& cron)
{
    return std::ranges::min(gapsOf(cron), {}, &CronGap::length);
}

std::optional<Cron> slowedTo(const Cron& cron, std::chrono::minutes gap)
{
    std::vector<Cron> slower;
    for (const int minutes : {2, 3, 5, 10, 15, 20, 30, 60})
        slower.push_back(*cron.with(thinned(cron.field(Kind::Minute), minutes)));
    const Cron hourly = slower.back();
    for (const int hours : {2, 3, 4, 6, 8, 12, 24})
        slower.push_back(*hourly.with(thinned(cron.field(Kind::Hour), hours)));
    slower.push_back(*Cron::parse(slower.back().text().section(u' ', 0, 1) + " * * SUN"));

    const auto found = std::ranges::find_if(slower, [&](const Cron& one) { return shortestGap(one).length >= gap; });
    return found == slower.end() ? std::nullopt : std::optional(*found);
}

} // namespace tidemark
