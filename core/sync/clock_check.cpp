#include "core/sync/clock_check.h"

#include "core/sync/windows.h"

namespace tidemark {

ClockCheck::ClockCheck(const Reading& reading, WindowReader& windows, const Watermark& watermark)
    : m_reading(reading), m_windows(windows), m_offset(reading.api.clockOffset().value_or(0s))
{
    if (watermark.trustedOffset && std::chrono::abs(*watermark.trustedOffset - m_offset) <= 1min)
        m_trustedOffset = watermark.trustedOffset;
}

ReadPlan ClockCheck::plan(const Window& window)
{
    const Source& source = m_reading.job.source;
    const Seconds newest = std::max<Seconds>(m_reading.job.strategy.overlap, freshEditAge);
    // After a long pause, the newest minutes may hold an edit that was stamped hours ahead.
    if (m_trustedOffset || source.bounds == Source::Bounds::None || m_windows.windowsAreIgnored() ||
        window.length() > 1h + 2 * newest)
        return m_windows.plan(window);
    m_freshFrom = std::max(window.from, window.to - newest);
    ReadPlan plan = m_windows.plan({window.from, m_freshFrom});
    plan.window = window;
    const bool isCountedByRest = source.bounds == Source::Bounds::Lower && !plan.pending.empty();
    for (Slice slice : m_windows.plan({m_freshFrom, window.to}).pending) {
        slice.countsForRun = !isCountedByRest;
        plan.pending.push_back(slice);
    }
    return plan;
}

Result<std::optional<Seconds>> ClockCheck::finish(const Window& window, const std::vector<Window>& readBefore)
{
    const Source::Bounds bounds = m_reading.job.source.bounds;
    if (m_trustedOffset || bounds == Source::Bounds::None || m_windows.windowsAreIgnored())
        return m_trustedOffset;
    const bool sawFreshEdit = m_reading.ingest.takeLatestWindowWithNews() >= m_freshFrom;
    // No zone is less than half an hour from another.
    if (sawFreshEdit && window.length() < 30min)
        return m_offset;

    const Seconds reach = 24h + std::chrono::abs(m_offset);
    if (!sawFreshEdit) {
        ReadPlan behind = m_windows.plan({std::max(window.from - reach, earliestTime), window.from}, readBefore);
        std::erase_if(behind.pending, [](const Slice& slice) { return !slice.readBefore; });
        TM_CHECK(read(std::move(behind), bounds == Source::Bounds::Both));
    }
    if (bounds == Source::Bounds::Both)
        TM_CHECK(read(m_windows.plan({window.to, window.to + reach}), true));
    const bool sawEditAhead = m_reading.ingest.takeLatestWindowWithNews() >= window.to;
    return sawFreshEdit && !sawEditAhead ? std::optional(m_offset) : std::nullopt;
}

Result<> ClockCheck::read(ReadPlan plan, bool countsForRun)
{
    for (Slice& slice : plan.pending)
        slice.countsForRun = countsForRun;
    Result<> outcome = m_windows.read(plan, {});
    m_reading.journal.doubt(std::min(plan.verdict, Verdict::Unproven), plan.doubt);
    if (outcome || outcome.error().kind != Error::Kind::Rejected)
        return outcome;
    // The pull's own window is whole, and a source may refuse one that is so old or so long.
    m_reading.journal.warn(Message::tr("The source's clock could not be tested. %1").arg(outcome.error().what));
    return {};
}

} // namespace tidemark
