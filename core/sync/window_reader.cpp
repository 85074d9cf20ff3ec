#include "core/sync/window_reader.h"

#include "core/state/records/coverage.h"

#include <QScopeGuard>

namespace tidemark {
namespace {

using Kind = Finding::Kind;
using Bounds = Source::Bounds;
constexpr std::chrono::days year(365);
constexpr qint64 mostParts = 8;

/// Each part that is still too large costs a call to find that out, so many rows are cut into several parts at once.
std::vector<Instant> cutsFor(const Window& window, qint64 rows, qint64 rowLimit, Seconds resolution)
{
    const qint64 parts = std::min<qint64>(
        {(rows - 1) / std::max<qint64>(rowLimit, 1) + 1, window.length() / (2 * resolution), mostParts});
    if (parts <= 2 || spansDecades(window))
        return {middleOf(window)};
    std::vector<Instant> cuts;
    for (qint64 part = parts - 1; part > 0; --part)
        cuts.push_back(window.from + window.length() * part / parts);
    return cuts;
}

} // namespace

WindowReader::WindowReader(const Reading& reading, const ReadLimits& limits)
    : m_reading(reading), m_limits(limits), m_caps(reading)
{
}

Result<Instant> WindowReader::closingTime()
{
    // The call that tests the window's upper bound also brings the source's clock.
    const Source& source = m_reading.job.source;
    if (source.bounds != Bounds::None && source.passCount() > 0 && !std::exchange(m_probedPast, true))
        TM_CHECK(probeEmptyWindow(earliestTime));
    return m_reading.api.sourceTime() - 1s;
}

Result<> WindowReader::probeEmptyWindow(Instant from)
{
    const Result<Page> page =
        m_reading.api.fetch({.window = Window{from, from + 1s}, .keepsWindow = true, .omitsLines = true});
    // A source may refuse so odd a window. If it refuses every window, the next call will say so.
    if (!page)
        return page.error().kind == Error::Kind::Rejected ? Result<>() : fail(page.error());
    if (!page->rows.empty() && m_reading.job.source.bounds == Bounds::Both) {
        m_windowsIgnored = true;
        m_reading.journal.warn(
            Message::tr("The source returned rows for a time window that should be empty. It ignores all or part of "
                        "the time filter, so each pull reads more rows than necessary."));
    }
    return {};
}

ReadPlan WindowReader::plan(const Window& window, const std::vector<Window>& readBefore) const
{
    const Source& source = m_reading.job.source;
    std::vector<CoverageRange> known;
    known.reserve(readBefore.size());
    for (const Window& range : readBefore)
        known.push_back({range, CoverageRange::Proof::Proven});

    ReadPlan plan{.window = window, .clockOffset = m_reading.api.clockOffset()};
    const auto addPasses = [&](const std::optional<Window>& part, bool isKnown) {
        if (source.passCount() > 0)
            plan.pending.push_back({part, 0, m_limits.sliceRows, true, isKnown, source.passCount() - 1});
    };
    if (source.bounds == Bounds::None) {
        addPasses(std::nullopt, false);
    } else if (m_windowsIgnored) {
        addPasses(window, false);
    } else {
        // The newest is read first, so that a row on an edge is not taken for one that earlier runs missed.
        for (const CoverageRange& range : timeline(known, window))
            addPasses(range.window, range.proof != CoverageRange::Proof::Gap);
    }
    return plan;
}

Result<> WindowReader::read(ReadPlan& plan, const Checkpointer& checkpointer)
{
    Ingest& ingest = m_reading.ingest;
    ingest.trackNewestBefore(plan.window.to, plan.newestSeen);
    ingest.versions = VersionMark(plan.settledVersion);
    m_savedKeysAreStale = !plan.walk;
    m_caps.assume(plan.cap);
    if (!plan.blindSpot.isEmpty())
        m_reading.journal.noteBlindSpot(plan.blindSpot);
    if (checkpointer)
        ingest.setCheckpointer([&] { return takeCheckpoint(plan, checkpointer); });
    const auto detach = qScopeGuard([&] { ingest.setCheckpointer({}); });

    Result<> outcome;
    while (outcome && !plan.pending.empty())
        outcome = readNextSlice(plan).and_then([&] { return ingest.commitIfMany(); });
    // Also after a failure: the rows that did arrive are kept, and the next run starts after them.
    TM_CHECK(ingest.commit());
    plan.newestSeen = ingest.newestSeen();
    plan.settledVersion = ingest.versions.settled();
    return outcome;
}

std::function<void(Database&)> WindowReader::takeCheckpoint(ReadPlan& plan, const Checkpointer& checkpointer)
{
    plan.newestSeen = m_reading.ingest.newestSeen();
    plan.settledVersion = m_reading.ingest.versions.settled();
    plan.cap = m_caps.cap();
    plan.blindSpot = m_reading.journal.blindSpot();
    Json state = plan.toJson();
    // A link may hold a secret, and a cursor may have expired by the time that it is needed.
    const Paging& paging = m_reading.job.source.paging;
    const bool keepsWalk = plan.walk && plan.walk->calls > 0 && (paging.isNumbered() || paging.goesByKey());
    if (!keepsWalk)
        state.remove("walk");
    const bool replace = std::exchange(m_savedKeysAreStale, false) || !keepsWalk;
    return [&checkpointer, state, keys = keepsWalk ? std::exchange(plan.walk->unsavedKeys, {}) : std::vector<quint64>(),
            replace](Database& database) {
        checkpointer(database, state, keys, replace ? CheckpointStore::Keys::Replace : CheckpointStore::Keys::Append);
    };
}

/// One at a time, so that a plan of many parents or of many short windows stays small in its checkpoints.
void WindowReader::takeOffNextQuery(std::vector<Slice>& pending) const
{
    Slice next = pending.back();
    if (next.laterPasses > 0) {
        ++pending.back().pass;
        --pending.back().laterPasses;
        next.laterPasses = 0;
        pending.push_back(next);
    }
    const Source& source = m_reading.job.source;
    if (const std::optional<Seconds> length = source.reach.sliceLength(source.resolution);
        length && next.window && next.window->length() > *length) {
        next.window->to = next.window->from + *length;
        pending.back().window->from = next.window->to;
        pending.push_back(next);
    }
}

Result<> WindowReader::readNextSlice(ReadPlan& plan)
{
    takeOffNextQuery(plan.pending);
    const Slice slice = plan.pending.back();
    m_caps.enter(slice);
    SliceReader reader(m_reading, slice);
    if (!plan.walk)
        plan.walk = reader.freshWalk();
    TM_TRY(Finding finding, reader.walk(*plan.walk, termsFor(plan)));
    Walk walk = *std::exchange(plan.walk, std::nullopt);
    m_savedKeysAreStale = true;
    if (!walk.keys.isEmpty())
        m_passesWithRows.insert(slice.pass);

    if (finding.kind == Kind::Untested) {
        if (m_caps.isInDoubt(*walk.firstCount))
            TM_CHECK(m_caps.testHalves(slice, *walk.firstCount, walk.modified));
        const bool hasMorePages = !walk.keys.isEmpty() && walk.keys.size() < *walk.firstCount;
        if (m_caps.reaches(*walk.firstCount))
            finding = m_caps.finding();
        else if (hasMorePages && recentCut(slice, plan))
            finding = {Kind::TooLarge};
        else // Until now, rows may have left without lowering a count that stood at the cap, so the walk starts over.
            return {};
    }
    const bool canSplitIt = canSplit(slice);
    if (!canSplitIt && finding.kind == Kind::TooLarge) // The source has just refused so recent a start.
        return {};
    if (!canSplitIt && callsForReread(finding) && m_shortSlices < m_limits.shortSlices) {
        TM_TRY(finding, reader.reread(walk, finding));
    }
    if (finding.kind == Kind::Whole || finding.kind == Kind::Unproven) {
        TM_TRY(finding, testAssumptions(slice, walk, finding));
    }
    if (canSplitIt && finding.kind != Kind::Whole && finding.kind != Kind::Unproven)
        return split(plan, walk, finding);
    if (finding.kind == Kind::Capped) {
        finding.reason = (isClosed() ? Message::tr("%1 More rows than that have the same modification time.")
                                     : Message::tr("%1 To read them in parts, the strategy needs a time window with "
                                                   "both LAST_SYNC_TIME and CURRENT_TIME."))
                             .arg(finding.reason);
    }
    reader.report(walk, finding);
    plan.pending.pop_back();

    const Verdict verdict = verdictOf(finding);
    m_shortSlices += verdict == Verdict::Incomplete;
    if (verdict > plan.verdict) {
        plan.verdict = verdict;
        plan.doubt = finding.reason;
    }
    return {};
}

WalkTerms WindowReader::termsFor(ReadPlan& plan)
{
    const Slice& slice = plan.pending.back();
    WalkTerms terms;
    if (canSplit(slice))
        terms.rowLimit = recentCut(slice, plan) ? 0 : std::min(slice.rowLimit, m_limits.sliceRows);
    terms.onCounted = [this, &plan](qint64 count) {
        // A count at the cap is too low, so those of its parts take its place.
        if (m_caps.reaches(count) || (isClosed() && m_caps.isInDoubt(count)) ||
            !std::exchange(plan.pending.back().countsForRun, false))
            return;
        plan.counted = plan.counted.value_or(0) + count;
        std::optional<qint64>& total = m_reading.journal.run().counted;
        total = total.value_or(0) + count;
    };
    if (!isClosed())
        return terms;
    terms.mustTestCount = [this](qint64 count) { return m_caps.reaches(count) || m_caps.isInDoubt(count); };
    if (plan.pending.size() > 1) {
        std::vector<Slice> later{plan.pending.rbegin()[1]};
        takeOffNextQuery(later);
        terms.following = m_reading.firstPage(later.back().window, later.back().pass);
    }
    return terms;
}

Result<Finding> WindowReader::testAssumptions(const Slice& slice, Walk& walk, Finding finding)
{
    const Source& source = m_reading.job.source;
    const qint64 rows = walk.firstCount.value_or(walk.keys.size());
    bool wasReadAgain = false;
    if (m_caps.isInDoubt(rows) && isClosed()) {
        TM_TRY(wasReadAgain, m_caps.testHalves(slice, rows, walk.modified));
        if (m_caps.isInDoubt(rows) && canSplit(slice))
            return Finding{Kind::Disturbed,
                           Message::tr("Rows were removed during the read, so the slice is split and read in parts.")};
    } else if (m_caps.isInDoubt(rows) && source.bounds == Bounds::Lower) {
        TM_CHECK(m_caps.testLaterStart(slice, walk));
    }
    if (m_caps.isUndivided(rows) || m_caps.isInDoubt(rows))
        TM_CHECK(m_caps.weighUndivided(m_windowsIgnored ? Slice{std::nullopt, slice.pass} : slice, rows));
    if (m_caps.reaches(rows))
        return m_caps.finding();

    // A cursor or a link may be an offset in disguise. Numbered pages with no total have been read both ways already.
    const bool mayHideSkip = walk.firstCount ? !isClosed() : !source.paging.isNumbered() && !wasReadAgain;
    if (!mayHideSkip || !walk.hasSeveralPages || source.paging.goesByKey())
        return finding;
    // Where every row is listed and the hub had them all before, none has entered.
    TM_CHECK(m_reading.ingest.commit());
    const Run& run = m_reading.journal.run();
    if (walk.firstCount && source.bounds == Bounds::None && finding.kind == Kind::Whole && !run.resumes &&
        run.counts.news() + run.counts.failed == 0)
        return finding;
    Result<Finding> confirmed = SliceReader(m_reading, slice).confirm(walk, std::move(finding));
    // No checkpoint keeps a second reading, so a budget that is too small for both would never let the run end.
    if (!confirmed && confirmed.error().kind == Error::Kind::RateLimited && run.resumes)
        return Finding{Kind::Unproven, Message::tr("The rows were read once, but not a second time to verify them. %1")
                                           .arg(confirmed.error().what)};
    return confirmed;
}

bool WindowReader::isClosed() const
{
    return m_reading.job.source.bounds == Bounds::Both && !m_windowsIgnored;
}

bool WindowReader::canSplit(const Slice& slice) const
{
    if (!isClosed() || m_shortSlices >= m_limits.shortSlices)
        return false;
    return std::min(slice.window->to, m_reading.api.latestStart()) - slice.window->from >
           2 * m_reading.job.source.resolution;
}

/// Late commits enter the newest minutes of a window and could stand in for skipped rows in the count. The overlap is a
/// slice of its own, since the next pull reads it again. Where it is short, the minutes before it are another.
std::optional<Instant> WindowReader::recentCut(const Slice& slice, const ReadPlan& plan) const
{
    const Seconds overlap = m_reading.job.strategy.overlap;
    for (const Seconds age : {std::max<Seconds>(overlap, 5min), overlap}) {
        if (const Instant cut = plan.window.to - age; slice.window->from < cut && cut < slice.window->to)
            return cut;
    }
    return std::nullopt;
}

Result<> WindowReader::split(ReadPlan& plan, const Walk& walk, const Finding& finding)
{
    const Slice whole = plan.pending.back();
    const std::optional<Instant> recent = finding.kind == Kind::TooLarge ? recentCut(whole, plan) : std::nullopt;
    if (!recent && !std::exchange(m_probedFuture, true)) {
        TM_CHECK(probeEmptyWindow(plan.window.to + 5 * year));
        if (m_windowsIgnored) // Its halves would be as large as itself, so it is read again as it is.
            return {};
    }

    Message reason = finding.reason;
    Slice part = whole;
    if (finding.kind == Kind::TooLarge) {
        reason = recent
                     ? Message::tr("The most recent minutes are read separately, because late commits appear there.")
                     : Message::tr("Split by time before reading, so that each part can be read again with few calls.");
    } else if (finding.kind == Kind::Capped) {
        m_limits.sliceRows = std::min(m_limits.sliceRows, finding.advisedRows.value_or(m_limits.sliceRows));
    } else {
        ++m_reading.journal.run().rereads;
        // A half with nearly all the rows would fail as the whole did, so it is split again unread.
        part.rowLimit = std::min({whole.rowLimit, walk.due() * 3 / 4, finding.advisedRows.value_or(whole.rowLimit)});
    }
    SliceReader(m_reading, whole).report(walk, SliceReport::Outcome::Split, reason);

    std::vector<Instant> starts =
        recent ? std::vector{*recent}
               : cutsFor(*whole.window, walk.firstCount.value_or(0), part.rowLimit, m_reading.job.source.resolution);
    starts.push_back(whole.window->from);
    plan.pending.pop_back();
    for (Instant end = whole.window->to; const Instant wanted : starts) {
        const Instant start = std::max(std::min(wanted, m_reading.api.latestStart()), whole.window->from);
        part.window = {start, std::exchange(end, start)};
        if (part.window->length() > 0s)
            plan.pending.push_back(part);
    }
    return {};
}

} // namespace tidemark
