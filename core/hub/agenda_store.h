#pragma once

#include "core/hub/database.h"
#include "core/model/agenda.h"

namespace tidemark {

/// Whose schedules are on, and what became of their times.
class AgendaStore {
public:
    explicit AgendaStore(Database& database) : m_database(database) {}

    std::optional<Instant> enabledAt(qint64 strategyId);
    /// One that is on already keeps its time.
    void enable(qint64 strategyId, Instant now);
    void disable(qint64 strategyId);

    std::vector<Appointment> appointments(qint64 strategyId);
    /// Unless its strategy has been disabled or removed meanwhile.
    void save(const Appointment& appointment);
    void remove(const Appointment& appointment);
    /// Notes that the run which the line started has had its chance.
    void finish(qint64 strategyId, const QString& line);

    /// Joins the times before them where the line has not run since, and the reason is the same.
    void addSkipped(const Appointment& appointment, const SkippedTimes& times);
    /// Newest first, of one strategy or, with the id 0, of all.
    std::vector<SkippedTimes> skipped(qint64 strategyId, int limit);
    /// The last that were not skipped by design.
    std::optional<SkippedTimes> lastMissed(qint64 strategyId);

private:
    Database& m_database;
};

} // namespace tidemark
