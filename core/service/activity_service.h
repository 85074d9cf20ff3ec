#pragma once

#include "core/state/alerts/activity.h"
#include "core/workspace/task.h"

namespace tidemark {

class Workers;

/// The figures for the charts. An empty strategy stands for all.
class ActivityService {
public:
    explicit ActivityService(Workers& workers) : m_workers(workers) {}

    Task<RowActivity> rows(const QString& strategy, Period::Length length);
    Task<CallActivity> calls(const QString& connection, Period::Length length);
    Task<std::vector<AgeBand>> ages(const QString& strategy);

private:
    Workers& m_workers;
};

} // namespace tidemark
