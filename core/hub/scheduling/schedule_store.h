#pragma once

#include "core/hub/db/database.h"
#include "core/state/scheduling/schedule_cursor.h"

namespace tidemark {

/// Whose schedules are on, and what became of their times.
class ScheduleStore {
public:
    explicit ScheduleStore(Database& database) : m_database(database) {}

    std::optional<Instant> enabledAt(qint64 strategyId);
    /// One that is on already keeps its time.
    void enable(qint64 strategyId, Instant now);
    void disable(qint64 strategyId);

    std::vector<ScheduleCursor> cursors(qint64 strategyId);
    /// Unless its strategy has been disabled or removed meanwhile.
    void save(const ScheduleCursor& cursor);
    void remove(const ScheduleCursor& cursor);
    /// Notes that the run which the line started has had its chance.
    void finish(qint64 strategyId, const QString& line);

    /// Joins the times before them where the line has not run since, and the reason is the same.
    void addSkipped(const ScheduleCursor& cursor, const SkippedTimes& times);
    /// Newest first, of one strategy or, with the id 0, of all.
    std::vector<SkippedTimes> skipped(qint64 strategyId, int limit);
    /// The last that were not skipped by design.
    std::optional<SkippedTimes> lastMissed(qint64 strategyId);

private:
    Database& m_database;
};

} // namespace tidemark
