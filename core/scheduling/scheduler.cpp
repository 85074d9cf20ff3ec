#include "core/scheduling/scheduler.h"

#include "core/workspace/workspace_status.h"

#include <QCoreApplication>

namespace tidemark {
namespace {

SchedulerLog orSilence(const SchedulerLog& log)
{
    return log ? log : [](const Message&) {};
}

} // namespace

void Scheduler::start(SchedulerInfo::Program program, const SchedulerLog& log)
{
    if (m_thread.joinable())
        return;
    m_log = orSilence(log);
    m_thread = std::jthread([this, program] { keepTicking(program); });
}

Result<> Scheduler::runWhatIsDue(const SchedulerLog& log)
{
    const LogFile::Scope logging(m_workers.log());
    m_log = orSilence(log);
    TM_CHECK(takeCharge(SchedulerInfo::Program::Daemon));
    TM_TRY(const std::unique_ptr<Database> database, Database::open(m_workers.hubPath()));
    do {
        while (anyJob(&SchedulerJob::hasTasks) && !anyJob(&SchedulerJob::hasFinishedTask))
            TM_CHECK(systemClock().sleep(1ms, {}));
        TM_CHECK(guarded([&] { return tick(*database); }));
    } while (anyJob(&SchedulerJob::hasTasks));
    return {};
}

Result<> Scheduler::takeCharge(SchedulerInfo::Program program)
{
    if (m_lock)
        return {};
    Result<FileLock> lock = FileLock::tryAcquire(schedulerLockPath(m_workers));
    if (!lock && lock.error().kind == Error::Kind::Busy)
        return fail(Error::Kind::Busy, Message::tr("Another process runs the schedules of this workspace."));
    TM_TRY(FileLock held, std::move(lock));
    TM_CHECK(held.write(SchedulerInfo{program, QCoreApplication::applicationPid(), m_workers.now()}.toJson().toUtf8()));
    m_lock = std::move(held);
    qCInfo(schedulerLog) << "this process now runs the schedules";
    return {};
}

bool Scheduler::anyJob(bool (SchedulerJob::*test)() const) const
{
    return std::ranges::any_of(m_jobs, [test](const auto& job) { return std::invoke(test, *job); });
}

Result<> Scheduler::collect(Database& database)
{
    for (const auto& job : m_jobs)
        TM_CHECK(job->collect(database));
    return {};
}

Result<> Scheduler::tick(Database& database)
{
    TM_CHECK(collect(database));
    if (m_workers.stopToken().stop_requested())
        return {};
    TM_TRY(const WorkspaceStatus overall, currentStatus(database, m_workers));
    for (const auto& job : m_jobs)
        TM_CHECK(job->perform(database, overall));
    return {};
}

void Scheduler::keepTicking(SchedulerInfo::Program program)
{
    const LogFile::Scope logging(m_workers.log());
    std::unique_ptr<Database> database;
    std::pair<Timestamp, qint64> seen;
    Micros tickedAt{0};
    // By the minute and by the hub's changes, and never by a long timer, which a sleep or a new time would upset.
    const auto tickIfDue = [&]() -> Result<> {
        TM_CHECK(takeCharge(program));
        if (!database) {
            TM_TRY(database, Database::open(m_workers.hubPath()));
        }
        const std::pair<Timestamp, qint64> state(std::chrono::floor<std::chrono::minutes>(m_workers.now()),
                                                 database->changeCount());
        if (!anyJob(&SchedulerJob::hasFinishedTask) && (state == seen || systemClock().monotonic() < tickedAt + 900ms))
            return {};
        tickedAt = systemClock().monotonic();
        TM_CHECK(tick(*database));
        seen = state;
        return {};
    };

    std::optional<Message> trouble;
    do {
        const Result<> outcome = guarded(tickIfDue);
        if (const Message now = outcome ? Message() : outcome.error().what; std::exchange(trouble, now) != now) {
            m_log(outcome ? Message::tr("Running the schedules.") : now);
            if (!outcome)
                qCWarning(schedulerLog).noquote() << logText(outcome.error());
        }
    } while (pause(trouble->isEmpty() && anyJob(&SchedulerJob::hasTasks) ? 50ms : 1000ms, m_workers.stopToken()));

    while (anyJob(&SchedulerJob::hasTasks) && guarded([&] { return collect(*database); }))
        pause(10ms, {});
}

} // namespace tidemark
