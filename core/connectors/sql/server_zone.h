#pragma once

#include "core/connectors/sql/sql_session.h"

#include <QTimeZone>

namespace tidemark {

/// How many seconds the server's clock is ahead of UTC at each of these moments, which are not none.
Result<std::vector<int>> serverOffsets(SqlSession& session, const std::vector<Instant>& moments);

/// A zone whose clocks have agreed with the server's for the last two years. MySQL often knows its own only as SYSTEM
/// or CST, so it is told by its offsets. Fails with Config if there is none, or if `known` is given and is not one.
Result<QTimeZone> findServerZone(SqlSession& session, const std::optional<QTimeZone>& known);

} // namespace tidemark
