#pragma once

#include "core/service/duty.h"

namespace tidemark {

class RunStarter;
class Secrets;
struct Signs;

/// Applies the alert rules, checks silent sources, and queues what people are to be told. A task's purpose is the time
/// at which it began.
class Watchman final : public DutyWithTasks<Instant, SourceCheck> {
public:
    Watchman(Workers& workers, Secrets& secrets, const RunStarter& starter, const SchedulerLog& log)
        : m_workers(workers), m_secrets(secrets), m_starter(starter), m_log(log)
    {
    }

    Result<> perform(Database& database, const Survey& survey) override;

private:
    Signs signsOf(Database& database, const StrategyStatus& status, const Survey& survey);
    void settle(Database& database, qint64 id, const Instant& began, const Result<SourceCheck>& check) override;

    Workers& m_workers;
    Secrets& m_secrets;
    const RunStarter& m_starter;
    const SchedulerLog& m_log;
    /// By strategy, since when one run has followed another.
    std::map<qint64, Instant> m_busySince;
};

} // namespace tidemark
