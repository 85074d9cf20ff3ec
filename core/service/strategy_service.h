#pragma once

#include "core/model/status.h"
#include "core/service/task.h"

namespace tidemark {

class Workers;

/// Adds and removes strategies, tells how each stands, and moves watermarks by hand.
class StrategyService {
public:
    explicit StrategyService(Workers& workers) : m_workers(workers) {}

    /// Adds one with the id 0, and else updates it.
    Task<> save(const Strategy& strategy);
    /// With its records and runs.
    Task<> remove(const QString& name);

    Task<std::vector<StrategyStatus>> statuses();
    Task<StrategyStatus> status(const QString& name);

    Task<Watermark> setWatermark(const QString& name, Instant time, const QString& reason);
    /// To where a past run of the strategy ended.
    Task<Watermark> setWatermarkToRun(const QString& name, qint64 batch, const QString& reason);
    /// Newest first.
    Task<std::vector<Watermark>> watermarkHistory(const QString& name, int limit);

private:
    Workers& m_workers;
};

} // namespace tidemark
