#include "core/state/alerts/activity.h"

namespace tidemark {
namespace {

Period periodEnding(Instant now, Seconds length, Seconds step)
{
    const Instant end = now - now.time_since_epoch() % step + step;
    return {{end - length, end}, step};
}

} // namespace

Period Period::ending(Instant now, Length length)
{
    constexpr std::pair<Seconds, Seconds> spans[] = {
        {3min, 2s}, {1h, 1min}, {24h, 15min}, {7 * 24h, 1h}, {30 * 24h, 4h}};
    const auto [whole, step] = spans[static_cast<int>(length)];
    return periodEnding(now, whole, step);
}

Period Period::inWholeMinutes() const
{
    return step < 1min ? periodEnding(range.to - 1s, range.length(), 1min) : *this;
}

Json Throughput::toJson() const
{
    return Json::object({{"at", isoText(at)}, {"pulled", pulled}, {"written", written}, {"failed", failed}});
}

Json CallLoad::toJson() const
{
    return Json::object({{"at", isoText(at)},
                         {"calls", calls},
                         {"peak_per_minute", peak},
                         {"throttled", throttled},
                         {"mean_ms", mean().count()},
                         {"slowest_ms", slowest.count()}});
}

std::vector<AgeBand> AgeBand::all(Instant now)
{
    // A source's clock may be a little ahead.
    const std::pair<Message, Instant> ends[] = {{Message::tr("Older"), now - 365 * 24h},
                                                {Message::tr("Past year"), now - 30 * 24h},
                                                {Message::tr("Past month"), now - 7 * 24h},
                                                {Message::tr("Past week"), now - 24h},
                                                {Message::tr("Past day"), now - 1h},
                                                {Message::tr("Past hour"), now + 10min},
                                                {Message::tr("Future"), latestTime + 366 * 24h}};
    std::vector<AgeBand> bands;
    Instant from = std::chrono::sys_days(std::chrono::year(0) / 1 / 1);
    for (const auto& [name, to] : ends)
        bands.push_back({name, Window{std::exchange(from, to), to}});
    bands.push_back({Message::tr("Undated")});
    return bands;
}

Json AgeBand::toJson() const
{
    return Json::object({{"modified", windowJson(modified)}, {"rows", rows}});
}

} // namespace tidemark
