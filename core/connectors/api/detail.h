#pragma once

#include "core/connectors/api/dialect.h"
#include "core/connectors/paged_source.h"

class QTimeZone;

namespace tidemark {

/// Sets the row's detail from an answer, and its time where only the detail has one. A detail that is not given leaves
/// the row as it is.
Result<DetailReply> readDetail(const Source& source, const QTimeZone& zone, const Dialect& dialect,
                               const Answer& answer, Row& row);

} // namespace tidemark
