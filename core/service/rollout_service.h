#pragma once

#include "core/state/scheduling/rollout.h"
#include "core/workspace/task.h"

namespace tidemark {

class Workers;

/// Each strategy's checklist. Every call gives it as it then stands.
class RolloutService {
public:
    explicit RolloutService(Workers& workers) : m_workers(workers) {}

    Task<Rollout> load(const QString& strategy);
    Task<Rollout> skip(const QString& strategy, Rollout::Step step, const QString& reason);
    Task<Rollout> reopen(const QString& strategy, Rollout::Step step);
    Task<Rollout> confirmWatermark(const QString& strategy);
    /// Puts the strategy's schedules aside for those of onTrial(), and turns them on.
    Task<Rollout> startTrial(const QString& strategy);
    /// Gives it the schedules of inProduction(), and turns them on.
    Task<Rollout> goLive(const QString& strategy);

private:
    Workers& m_workers;
};

} // namespace tidemark
