#pragma once

#include "core/project/scheduling/schedule.h"
#include "core/qeasy/keys.h"

namespace tidemark::qeasy {

/// Gathers a strategy's schedules from the three places where a definition has a crontab.
class Schedules {
public:
    explicit Schedules(Report& report) : m_report(report) {}

    void addPull(const Entry& crontab);
    void addRemedy(const Entry& remedy);
    /// Also accounts for the rest of a target that writes nothing.
    void addTarget(const Entry& target);

    const std::vector<Schedule>& all() const { return m_all; }

private:
    void add(const Entry& crontab, Schedule schedule, const Message& what);

    Report& m_report;
    std::vector<Schedule> m_all;
};

bool writesRows(const Entry& target);

} // namespace tidemark::qeasy
