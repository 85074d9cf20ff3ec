#include "core/connectors/sql/server_zone.h"

#include "core/base/clock.h"
#include "core/project/scheduling/schedule.h"

#include <QDateTime>

#include <numeric>

namespace tidemark {
namespace {

std::vector<int> offsetsIn(const QTimeZone& zone, const std::vector<Instant>& moments)
{
    std::vector<int> offsets;
    std::ranges::transform(moments, std::back_inserter(offsets),
                           [&](Instant moment) { return toDateTime(moment, zone).offsetFromUtc(); });
    return offsets;
}

/// Now, and the same time in each earlier week.
std::vector<Instant> weeksBackTo(Instant start)
{
    std::vector<Instant> moments;
    for (Instant moment = toInstant(systemClock().now()); moment >= start; moment -= 7 * 24h)
        moments.push_back(moment);
    return moments;
}

std::vector<Instant> recentWeeks()
{
    return weeksBackTo(toInstant(systemClock().now()) - 2 * 365 * 24h);
}

/// The seconds on either side of each change of the zone's clocks.
std::vector<Instant> turningPoints(const QTimeZone& zone, const Window& span)
{
    std::vector<Instant> moments;
    for (const QTimeZone::OffsetData& change :
         zone.transitions(toDateTime(span.from, zone), toDateTime(span.to, zone))) {
        const Instant moment = fromEpochSeconds(change.atUtc.toSecsSinceEpoch());
        moments.insert(moments.end(), {moment - 1s, moment});
    }
    return moments;
}

/// The likeliest first.
Result<QByteArrayList> candidateZones(SqlSession& session, int presentOffset)
{
    const bool isMySql = session.engine() == DatabaseLogin::Engine::MySql;
    TM_TRY(const QString named, session.value(isMySql ? "SELECT @@time_zone" : "SHOW timezone"));
    QByteArrayList names{Connection().zone().id(), QTimeZone(presentOffset).id()};
    if (findZone(named))
        names.prepend(named.toUtf8());
    return names + QTimeZone::availableTimeZoneIds();
}

} // namespace

Result<std::vector<int>> serverOffsets(SqlSession& session, const std::vector<Instant>& moments)
{
    const QString offsetAt = session.engine() == DatabaseLogin::Engine::MySql
                                 ? "TIMESTAMPDIFF(SECOND, '1970-01-01', FROM_UNIXTIME(%1)) - %1"
                                 : "extract(timezone FROM to_timestamp(%1))::int::text";
    // PostgreSQL selects at most 1,664 values at once.
    constexpr std::size_t mostInQuery = 1000;
    std::vector<int> offsets;
    while (offsets.size() < moments.size()) {
        QStringList cells;
        for (std::size_t i = offsets.size(); i < std::min(moments.size(), offsets.size() + mostInQuery); ++i)
            cells.append(offsetAt.arg(epochSeconds(moments[i])));
        TM_TRY(const SqlSession::Rows rows, session.run("SELECT " + cells.join(", ")));
        for (const Json& cell : rows.at(0))
            offsets.push_back(cell.text().toInt());
    }
    return offsets;
}

Result<bool> isServerIn(SqlSession& session, const QTimeZone& zone)
{
    std::vector<Instant> moments = recentWeeks();
    std::ranges::copy(turningPoints(zone, {moments.back(), moments.front()}), std::back_inserter(moments));
    TM_TRY(const std::vector<int> offsets, serverOffsets(session, moments));
    return offsets == offsetsIn(zone, moments);
}

Result<std::optional<QTimeZone>> findServerZone(SqlSession& session)
{
    const std::vector<Instant> recent = recentWeeks();
    const std::vector<Instant> history = weeksBackTo(std::chrono::sys_days(std::chrono::year(1971) / 1 / 1));
    TM_TRY(const std::vector<int> ofRecent, serverOffsets(session, recent));
    TM_TRY(const std::vector<int> ofHistory, serverOffsets(session, history));
    TM_TRY(const QByteArrayList names, candidateZones(session, ofRecent.front()));

    std::optional<QTimeZone> best;
    qint64 fewest = std::ssize(history) + 1;
    for (auto name = names.begin(); name != names.end() && fewest > 0; ++name) {
        const QTimeZone zone(*name);
        if (!zone.isValid() || offsetsIn(zone, recent) != ofRecent)
            continue;
        const qint64 misses =
            std::transform_reduce(ofHistory.begin(), ofHistory.end(), offsetsIn(zone, history).begin(), qint64{0},
                                  std::plus(), std::not_equal_to());
        TM_TRY(const bool isBetter, misses < fewest ? isServerIn(session, zone) : false);
        if (isBetter)
            std::tie(best, fewest) = std::pair(zone, misses);
    }
    return best;
}

} // namespace tidemark
