#include "core/project/source/reach.h"

namespace tidemark {

Reach Reach::read(ObjectReader& source)
{
    constexpr int mostDays = 20'000;
    Reach reach;
    if (source.has("longest_window_seconds"))
        reach.longestWindow = Seconds(source.integer("longest_window_seconds", 86'400, 60, mostDays * 86'400));
    if (source.has("history_days"))
        reach.history = source.integer("history_days", mostDays, 3, mostDays) * 24h;
    return reach;
}

Instant Reach::startAt(Instant now) const
{
    // A day short of the limit, which moves on while the read lasts.
    return std::max(since.value_or(earliestTime), history ? now - *history + 24h : earliestTime);
}

bool Reach::covers(Instant modified, Instant now) const
{
    return modified >= since.value_or(earliestTime) && (!history || modified >= now - *history + 48h);
}

std::optional<Seconds> Reach::sliceLength(Seconds resolution) const
{
    if (!longestWindow)
        return std::nullopt;
    // A change of the clocks adds an hour to a span of local time, and two more are read to be sure of it.
    const Seconds forClockChange = *longestWindow > 4 * 24h ? 3h : 0h;
    return *longestWindow - 3 * resolution - forClockChange;
}

} // namespace tidemark
