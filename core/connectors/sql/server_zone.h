#pragma once

#include "core/connectors/sql/sql_session.h"

#include <QTimeZone>

namespace tidemark {

/// How many seconds the server's clock is ahead of UTC at each of these moments.
Result<std::vector<int>> serverOffsets(SqlSession& session, const std::vector<Instant>& moments);

/// Whether the zone's clocks have agreed with the server's for the last two years.
Result<bool> isServerIn(SqlSession& session, const QTimeZone& zone);

/// Of the zones that the server is in, the one that agrees with it best since 1971. MySQL often knows its own only as
/// SYSTEM or CST, so it is told by its offsets.
Result<std::optional<QTimeZone>> findServerZone(SqlSession& session);

} // namespace tidemark
