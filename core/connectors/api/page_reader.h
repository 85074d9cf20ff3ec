#pragma once

#include "core/connectors/api/call.h"
#include "core/connectors/page.h"

#include <QTimeZone>

namespace tidemark {

/// The members of a row that readPage() looks at.
QStringList indexedKeys(const Source& source);

/// Takes rows, total and cursor from an answer. A list that is not where the source says is an error, never an empty
/// page, unless the reply shows in some other way that it is empty.
Result<Page> readPage(const Source& source, const QTimeZone& zone, const PageQuery& query, Answer& answer);

} // namespace tidemark
