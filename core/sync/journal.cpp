#include "core/sync/journal.h"

#include "core/hub/activity_store.h"
#include "core/hub/run_store.h"
#include "core/hub/vigil_store.h"

namespace tidemark {

Journal::Journal(Database& database, Clock& clock, Run run, Observer observer)
    : m_database(database), m_clock(clock), m_run(std::move(run)), m_observer(std::move(observer)),
      m_committedAt(clock.monotonic())
{
}

void Journal::requested(const RequestReport& request)
{
    ++m_run.counts.requests;
    m_lastRequestFailed = !request.problem.isEmpty();
    m_unsaved.requests.push_back(request);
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
    m_unsaved.slices.push_back(slice);
}

void Journal::setAside(const Message& reason, const QByteArray& payload)
{
    ++m_run.counts.failed;
    countFailure();
    m_unsaved.setAside.push_back({reason, payload});
}

void Journal::doubt(Verdict verdict, const Message& reason)
{
    if (verdict > m_verdict) {
        m_verdict = verdict;
        m_run.doubt = reason;
    }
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

void Journal::chart()
{
    ActivityStore activity(m_database);
    activity.addCalls(m_unsaved.requests);
    if (m_run.kind == RunKind::Reconcile)
        return;
    const Throughput rows{toInstant(m_run.updated), m_run.counts.pulled() - m_charted.counts.pulled(),
                          m_run.delivery.sent - m_charted.sent, m_unchartedFailures};
    if (rows.pulled + rows.written + rows.failed > 0)
        activity.addRows(m_run.strategyId, rows);
    if (const qint64 news = m_run.counts.news() - m_charted.counts.news(); news + rows.written > 0)
        VigilStore(m_database, m_run.strategyId).noteRows(rows.at, news, rows.written);
}

Result<> Journal::commit(const std::function<void()>& work)
{
    const std::pair before(m_run.counts, m_run.delivery);
    m_run.updated = m_clock.now();
    m_run.activity = m_run.state != Run::State::Running ? Message() : m_delay.isEmpty() ? m_stage : m_delay;
    Result<> written = m_database.write([&] {
        if (work)
            work();
        RunStore(m_database).save(m_run);
        chart();
        EvidenceStore(m_database).append(m_run.batch, m_unsaved);
    });
    if (!written) {
        std::tie(m_run.counts, m_run.delivery) = before;
        return written;
    }
    m_unsaved = {};
    m_charted = {m_run.counts, m_run.delivery.sent};
    m_unchartedFailures = 0;
    m_committedAt = m_clock.monotonic();
    if (m_observer)
        m_observer(m_run);
    return {};
}

} // namespace tidemark
