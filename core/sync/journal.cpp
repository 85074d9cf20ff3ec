#include "core/sync/journal.h"

#include "core/hub/alerts/activity_state_store.h"
#include "core/hub/alerts/activity_store.h"
#include "core/hub/records/run_store.h"

namespace tidemark {

Journal::Journal(Database& database, Clock& clock, Run run, RunObserver observer)
    : m_database(database), m_clock(clock), m_run(std::move(run)), m_observer(std::move(observer)),
      m_committedAt(clock.monotonic())
{
}

void Journal::requested(const RequestReport& request)
{
    ++m_run.counts.requests;
    m_lastRequestFailed = !request.problem.isEmpty();
    m_unsaved.evidence.requests.push_back(request);
}

void Journal::delayed(const Message& why)
{
    const bool isNews = !why.isEmpty() && why != m_delay && (m_delay.isEmpty() || m_lastRequestFailed);
    m_delay = why;
    // A wait may be long, so its reason is shown now. Should this write fail, so will the next one of rows.
    if (isNews || m_clock.monotonic() - m_committedAt > 1s)
        std::ignore = commit();
}

void Journal::enterStage(const Message& stage)
{
    m_stage = stage;
}

void Journal::report(const SliceReport& slice)
{
    m_unsaved.evidence.slices.push_back(slice);
}

void Journal::setAside(const SetAsideRow& row)
{
    ++m_run.counts.failed;
    countFailure();
    m_unsaved.evidence.setAside.push_back(row);
}

void Journal::doubt(Verdict verdict, const Message& reason)
{
    if (verdict > m_verdict) {
        m_verdict = verdict;
        m_run.doubt = reason;
    }
}

void Journal::noteBlindSpot(const Message& reason)
{
    if (hasBlindSpot())
        return;
    m_blindSpot = reason;
    // It says more than a doubt that every run of this source has, such as that it gives no total.
    if (m_verdict == Verdict::Unproven)
        m_run.doubt = reason;
    doubt(Verdict::Unproven, reason);
}

void Journal::warn(const Message& warning)
{
    if (std::ranges::find(m_run.warnings, warning) == m_run.warnings.end())
        m_run.warnings.push_back(warning);
}

void Journal::stopFor(const Error& error)
{
    m_run.state = error.kind == Error::Kind::Cancelled ? Run::State::Cancelled
                  : error.kind == Error::Kind::Storage ? Run::State::Interrupted
                                                       : Run::State::Failed;
    m_run.verdict.reset();
    if (m_run.state != Run::State::Cancelled)
        m_run.error = error;
}

void Journal::stamp()
{
    m_run.updated = m_clock.now();
    m_run.activity = m_run.state != Run::State::Running ? Message() : m_delay.isEmpty() ? m_stage : m_delay;
}

void Journal::save(Database& database, const Run& run, const Unsaved& unsaved) const
{
    RunStore(database).save(run);
    EvidenceStore(database).append(run.batch, unsaved.evidence);
    ActivityStore activity(database);
    activity.addCalls(unsaved.evidence.requests);
    if (run.kind == RunKind::Reconcile)
        return;
    const Throughput rows{toInstant(run.updated), run.counts.pulled() - m_charted.counts.pulled(),
                          run.delivery.sent - m_charted.sent, unsaved.failures};
    if (rows.pulled + rows.written + rows.failed > 0)
        activity.addRows(run.strategyId, rows);
    if (const qint64 news = run.counts.news() - m_charted.counts.news(); news + rows.written > 0)
        ActivityStateStore(database, run.strategyId).noteRows(rows.at, news, rows.written);
}

void Journal::noteCommit(const Run& saved)
{
    m_charted = {saved.counts, saved.delivery.sent};
    m_committedAt = m_clock.monotonic();
    if (m_observer)
        m_observer(saved);
}

Result<> Journal::commit(const std::function<void()>& work)
{
    std::ignore = settle(); // Even after a failure, the run may still be able to say how it ended.
    const std::pair before(m_run.counts, m_run.delivery);
    stamp();
    Result<> written = m_database.write([&] {
        if (work)
            work();
        save(m_database, m_run, m_unsaved);
    });
    if (!written) {
        std::tie(m_run.counts, m_run.delivery) = before;
        return written;
    }
    m_unsaved = {};
    noteCommit(m_run);
    return {};
}

void Journal::commitBehind(std::function<void(Database&, Run&)> work)
{
    if (!settle())
        return;
    stamp();
    m_behind = std::make_unique<Behind>(Behind{m_run, std::exchange(m_unsaved, {})});
    if (!m_writer)
        m_writer.emplace(m_database.path());
    m_behind->outcome = m_writer->write([this, behind = m_behind.get(), work = std::move(work)](Database& database) {
        work(database, behind->run);
        save(database, behind->run, behind->unsaved);
    });
}

void Journal::emptyLogBehind()
{
    if (m_writer)
        m_writer->checkpoint();
}

Result<> Journal::settle()
{
    const std::unique_ptr<Behind> behind = std::move(m_behind);
    if (!behind)
        return m_outcomeBehind;
    m_outcomeBehind = behind->outcome.get();
    if (!m_outcomeBehind)
        return m_outcomeBehind;
    const Run& saved = behind->run;
    for (qint64 Counts::*count : {&Counts::added, &Counts::changed, &Counts::unchanged, &Counts::late})
        m_run.counts.*count = saved.counts.*count;
    m_run.modified = saved.modified;
    m_run.progress = saved.progress;
    noteCommit(saved);
    return {};
}

} // namespace tidemark
