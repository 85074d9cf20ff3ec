#pragma once

#include "core/connectors/dialect.h"
#include "core/state/records/record.h"

class QTimeZone;

namespace tidemark {

/// NotFound and WebPage are an HTTP 404, which may be a gateway's.
enum class DetailReply { Given, Gone, NotFound, WebPage };

/// Sets the row's detail from an answer, and its time where only the detail has one. A detail that is not given leaves
/// the row as it is.
Result<DetailReply> readDetail(const Source& source, const QTimeZone& zone, const Dialect& dialect,
                               const Answer& answer, Row& row);

} // namespace tidemark
