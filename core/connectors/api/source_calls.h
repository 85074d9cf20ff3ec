#pragma once

#include "core/connectors/api/client.h"
#include "core/connectors/page.h"
#include "core/expression/template.h"

namespace tidemark {

/// The latest start and end of a window that a source accepts.
struct LatestWindow {
    Instant start = latestTime;
    Instant end = latestTime;
};

/// Writes the calls of a source from its templates, and makes none of them.
class SourceCalls {
public:
    SourceCalls(const Client& client, const Source& source);

    Result<Call> list(const PageQuery& query, const LatestWindow& latest = {}) const;
    Result<Call> detail(const Json& id) const;

    const QTimeZone& zone() const { return m_zone; }

private:
    Scope completed(const Scope& scope) const;
    Window boundsFor(const Window& window) const;

    const Client& m_client;
    const Source& m_source;
    QTimeZone m_zone;
    QStringList m_indexedKeys;
    /// Fixed, so that DAYS_AGO_n selects the same rows on every page.
    Instant m_startedAt;
};

} // namespace tidemark
