#pragma once

#include "core/model/retention.h"
#include "core/service/duty.h"

namespace tidemark {

/// Prunes the hub once a day. A task's purpose is the time at which it began.
class Janitor final : public DutyWithTasks<Instant, Storage> {
public:
    Janitor(Workers& workers, const SchedulerLog& log) : m_workers(workers), m_log(log) {}

    Result<> perform(Database& database, const Survey& survey) override;

private:
    void settle(Database& database, qint64 id, const Instant& began, const Result<Storage>& pruned) override;

    Workers& m_workers;
    const SchedulerLog& m_log;
};

} // namespace tidemark
