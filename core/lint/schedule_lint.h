#pragma once

#include "core/lint/lint.h"

/// The part of lintStrategy() that looks at schedules. Lines that do not parse are passed over.
namespace tidemark {

/// Polling that nothing reads again, wholly or in part.
std::optional<LintFinding> checkCompensation(const std::vector<Schedule>& schedules, const Source& source);

/// Schedules that at their busiest need more calls a minute than the connection has left.
std::optional<LintFinding> checkBudget(const std::vector<Schedule>& schedules, const Source& source,
                                       const Connection& connection, const Workload& workload);

/// Schedules that need more calls than the connection's budget for a day or a month.
std::optional<LintFinding> checkLongBudget(const std::vector<Schedule>& schedules, const Source& source,
                                           const Connection& connection, const Workload& workload);

/// Scheduled pulls for a target that nothing delivers to.
std::optional<LintFinding> checkDelivery(const Strategy& strategy);

} // namespace tidemark
