#pragma once

#include "core/state/status.h"

namespace tidemark {

/// What a strategy's schedules have to carry, and what they share the connection's calls with.
struct Workload {
    qint64 liveRecords = 0;
    /// What the schedules of the connection's other strategies take at their busiest.
    double otherCallsPerMinute = 0;
    /// And what they take on an average day.
    double otherCallsPerDay = 0;
    /// The live records of the strategy's parent, and 1 where it has none.
    qint64 parents = 1;
    /// From which a full read's windows are counted back.
    Instant now;

    /// `strategy` may be a draft: it is told from the others by its id, so a new name does not count it twice.
    static Workload of(const Strategy& strategy, const Connection& connection,
                       const std::vector<StrategyStatus>& statuses);
};

/// How many rows a list call asks for, and how many the vendor gives at most.
struct PageSize {
    static constexpr int usualDefault = 10;

    /// Empty where the call does not say.
    std::optional<qint64> asked;
    /// Empty where it is not known.
    std::optional<qint64> cap;

    static PageSize of(const Source& source, const ConnectionType& type);
};

/// One for each window of each pass, and enough for the rows.
qint64 leastCallsToReadAll(const Source& source, qint64 rows, qint64 pageSize, Instant now);

/// What one schedule takes from the call budget.
struct Demand {
    /// The least that a run makes: rows that changed, and their details, come on top.
    qint64 calls = 0;
    /// The shortest time from one run to the next.
    std::chrono::minutes gap{1};
    /// Over a year.
    double runsPerDay = 0;
    /// Those with which every run tests the source's windows and clock.
    qint64 callsToCheck = 0;

    static Demand of(const Schedule& schedule, const Source& source, const ConnectionType& type,
                     const Workload& workload);
    double callsPerDay() const { return static_cast<double>(calls + callsToCheck) * runsPerDay; }
    double callsPerMinute() const { return static_cast<double>(calls) / static_cast<double>(gap.count()); }
};

/// What the schedules of all the strategies that read from a connection take on an average day.
double scheduledCallsPerDay(const Connection& connection, const std::vector<StrategyStatus>& statuses);

} // namespace tidemark
