#pragma once

#include "core/hub/db/database.h"
#include "core/state/alerts/activity.h"

namespace tidemark {

/// Counts rows and calls over time, for the charts.
class ActivityStore {
public:
    explicit ActivityStore(Database& database) : m_database(database) {}

    void addRows(qint64 strategyId, const Throughput& rows);
    void addCalls(const std::vector<RequestReport>& requests);

    /// Of one strategy or, with the id 0, of all.
    std::vector<Throughput> rows(const Period& period, qint64 strategyId);
    std::vector<CallLoad> calls(const Period& period, qint64 connectionId);
    /// The last minutes in which it was called, newest first.
    std::vector<CallLoad> lastMinutes(qint64 connectionId, int count);
    /// Of the live records of one strategy or, with the id 0, of all.
    std::vector<AgeBand> ages(Instant now, qint64 strategyId);

private:
    Database& m_database;
};

} // namespace tidemark
