#include "core/model/activity.h"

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

std::vector<Column<Throughput>> throughputColumns()
{
    using C = Column<Throughput>;
    return {{Message::tr("From"), [](const Throughput& step) { return localText(step.at); }},
            C::count(Message::tr("Pulled"), &Throughput::pulled),
            C::count(Message::tr("Written"), &Throughput::written),
            C::count(Message::tr("Failed"), &Throughput::failed)};
}

std::vector<Column<CallLoad>> callLoadColumns()
{
    using C = Column<CallLoad>;
    return {{Message::tr("From"), [](const CallLoad& step) { return localText(step.at); }},
            C::count(Message::tr("Calls"), &CallLoad::calls),
            C::count(Message::tr("Busiest minute"), &CallLoad::peak),
            C::count(Message::tr("HTTP 429"), &CallLoad::throttled),
            C::count(Message::tr("Mean (ms)"), [](const CallLoad& step) { return step.mean().count(); }),
            C::count(Message::tr("Slowest (ms)"), [](const CallLoad& step) { return step.slowest.count(); })};
}

std::vector<Column<AgeBand>> ageBandColumns()
{
    return {{Message::tr("Last modified"), [](const AgeBand& band) { return band.title.text(); }},
            Column<AgeBand>::count(Message::tr("Records"), &AgeBand::rows)};
}

} // namespace tidemark
