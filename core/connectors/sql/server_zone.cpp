#include "core/connectors/sql/server_zone.h"

#include "core/base/clock.h"
#include "core/project/scheduling/schedule.h"

#include <QDateTime>

namespace tidemark {
namespace {

std::vector<int> offsetsIn(const QTimeZone& zone, const std::vector<Instant>& moments)
{
    std::vector<int> offsets;
    std::ranges::transform(moments, std::back_inserter(offsets),
                           [&](Instant moment) { return toDateTime(moment, zone).offsetFromUtc(); });
    return offsets;
}

/// Both ends of the span, and the seconds on either side of each change of the zone's clocks.
std::vector<Instant> turningPoints(const QTimeZone& zone, const Window& span)
{
    std::vector<Instant> moments{span.from, span.to};
    for (const QTimeZone::OffsetData& change :
         zone.transitions(toDateTime(span.from, zone), toDateTime(span.to, zone))) {
        const Instant moment = fromEpochSeconds(change.atUtc.toSecsSinceEpoch());
        moments.insert(moments.end(), {moment - 1s, moment});
    }
    return moments;
}

/// The likeliest first, since zones that agree now may have differed in earlier years.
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
    QStringList cells;
    for (const Instant moment : moments)
        cells.append(offsetAt.arg(epochSeconds(moment)));
    TM_TRY(const SqlSession::Rows rows, session.run("SELECT " + cells.join(", ")));
    std::vector<int> offsets;
    std::ranges::transform(rows.at(0), std::back_inserter(offsets),
                           [](const Json& cell) { return cell.text().toInt(); });
    return offsets;
}

Result<QTimeZone> findServerZone(SqlSession& session, const std::optional<QTimeZone>& known)
{
    constexpr std::size_t weeks = 104;
    std::vector<Instant> weekly{toInstant(systemClock().now())};
    while (weekly.size() <= weeks)
        weekly.push_back(weekly.back() - 7 * 24h);
    TM_TRY(const std::vector<int> offsets, serverOffsets(session, weekly));
    TM_TRY(const QByteArrayList names,
           known ? Result<QByteArrayList>({known->id()}) : candidateZones(session, offsets.front()));
    for (const QByteArray& name : names) {
        const QTimeZone zone(name);
        if (!zone.isValid() || offsetsIn(zone, weekly) != offsets)
            continue;
        const std::vector<Instant> turns = turningPoints(zone, {weekly.back(), weekly.front()});
        TM_TRY(const std::vector<int> atTurns, serverOffsets(session, turns));
        if (atTurns == offsetsIn(zone, turns))
            return zone;
    }
    return invalid(known ? Message::tr("The server's time zone is no longer %1, in which this table was read.")
                               .arg(QString::fromUtf8(known->id()))
                         : Message::tr("The server's time zone is not one that this computer knows."),
                   Message::tr("Set the connection's time_zone to the zone of the table's times that have none."));
}

} // namespace tidemark
