#pragma once

#include "core/service/run_service.h"
#include "core/state/scheduling/schedule_cursor.h"

namespace tidemark {

/// One strategy's part in a run of all.
struct RunAllStep {
    QString strategy;
    /// Its read and its delivery, as far as it got.
    std::vector<Run> runs;
    /// Why it went no further, where no run says so.
    Message obstacle;

    bool hasSucceeded() const;
    QString text() const;
    Json toJson() const;
};
/// How many of `wanted` strategies succeeded, and why the first few others did not.
QString runAllText(const std::vector<RunAllStep>& steps, qint64 wanted);

/// Turns schedules on and off, tells which times were skipped, and runs every strategy in order.
class ScheduleService {
public:
    ScheduleService(Workers& workers, Secrets& secrets) : m_workers(workers), m_secrets(secrets) {}

    Task<> setEnabled(const QString& strategy, bool isOn);
    /// Newest first. An empty name stands for all.
    Task<std::vector<SkippedTimes>> skipped(const QString& strategy, int limit);
    /// Pulls each, or inits one that has no watermark, and leaves out the dependants of one that fails. A strategy
    /// that this has initialised delivers nothing. Cancelling one run ends them all.
    /// With `only`, it keeps to those strategies.
    Task<std::vector<RunAllStep>> runAll(bool delivers, const RunObserver& observer = {}, const QStringList& only = {});

private:
    Workers& m_workers;
    Secrets& m_secrets;
};

} // namespace tidemark
