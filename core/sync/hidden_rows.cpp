#include "core/sync/hidden_rows.h"

#include "core/sync/page_count.h"

namespace tidemark {
namespace {

constexpr int countAttempts = 3;

struct Comparison {
    /// Set where the source does not list everything without a filter.
    std::optional<Message> obstacle;
    /// The most rows that filters can be hiding; nothing where the source has no total.
    std::optional<qint64> hidden;
    /// Rows came or left between the counts, so there may be fewer.
    bool isMoving = false;
    /// The count over all time.
    qint64 dated = 0;
    /// While it is moving: a count without a filter was above both of those around it.
    bool surelyHides = false;
};

Instant beyondAnyEdit(const Reading& reading)
{
    return reading.api.sourceTime() + 24h;
}

PageQuery countOverAllTime(const Reading& reading, int pass)
{
    return {.window = Window{earliestTime, beyondAnyEdit(reading)}, .pass = pass, .omitsLines = true};
}

struct Edits {
    qint64 rows = 0;
    /// If not, nothing is lost, since the next pull's window holds them.
    bool areAll = false;
};

Result<Edits> readEditsSince(const Reading& reading, int pass, Instant start)
{
    SliceReader reader(reading, {Window{start, beyondAnyEdit(reading)}, pass});
    Walk walk = reader.freshWalk();
    TM_TRY(const Finding finding, reader.walk(walk));
    TM_CHECK(reading.ingest.commit());
    return Edits{walk.keys.size(), finding.kind == Finding::Kind::Whole};
}

/// With no total: whether the list ends after just the rows that windows have brought, with a filter and without.
Result<bool> endsAlike(const Reading& reading, const PageQuery& dated)
{
    const Source& source = reading.job.source;
    const qint64 rows = reading.ingest.seen().size();
    if (!isWorthCounting(source, rows) || source.passCount() > 1 || reading.ingest.hiddenRows() > 0)
        return false;
    PageQuery query = dated;
    query.size = source.paging.size;
    TM_TRY(const Page first, reading.api.fetch(query));
    query.size = static_cast<int>(first.rows.size());
    if (query.size < leastPlausibleCap)
        return false;
    for (const std::optional<Window>& window : {dated.window, std::optional<Window>(), dated.window}) {
        query.window = window;
        TM_TRY(const std::optional<qint64> counted, countByLastPage(reading.api, query, rows, rows));
        if (counted != rows)
            return false;
    }
    return true;
}

/// Counts without a filter, between two counts with one. Those being equal shows that the ledger held still.
Result<Comparison> compareCounts(const Reading& reading, const PageQuery& dated)
{
    TM_TRY(const bool hidesNone, endsAlike(reading, dated));
    if (hidesNone)
        return Comparison{{}, 0, false, reading.ingest.seen().size()};
    TM_TRY(Page before, reading.api.fetch(dated));
    qint64 most = 0;
    bool surelyHides = false;
    for (int attempt = 0; attempt < countAttempts; ++attempt) {
        const Result<Page> all = reading.api.fetch({.pass = dated.pass, .omitsLines = true});
        if (!all && all.error().kind != Error::Kind::Rejected && all.error().kind != Error::Kind::Transient)
            return fail(all.error());
        // If this call succeeds, it was the lack of a filter that the source refused.
        TM_TRY(Page after, reading.api.fetch(dated));
        if (!all)
            return Comparison{all.error().what};
        if (!all->total)
            return Comparison();
        const qint64 difference = *all->total - std::min(before.total, after.total).value_or(0);
        if (before.total == after.total)
            return difference < 0 ? Comparison{Message()} : Comparison{{}, difference, false, *all->total - difference};
        most = std::max(most, difference);
        surelyHides |= all->total > std::max(before.total, after.total);
        before = std::move(after);
    }
    return Comparison{{}, most, true, before.total.value_or(0), surelyHides};
}

Result<bool> isEmptyWithoutFilter(const Reading& reading, int pass)
{
    const Result<Page> all = reading.api.fetch({.pass = pass, .omitsLines = true});
    if (!all && all.error().kind != Error::Kind::Rejected)
        return fail(all.error());
    return all && all->total == 0 && all->rows.empty() && all->trouble.isEmpty();
}

/// Gives how many rows the source lists over all time.
Result<qint64> readUnfiltered(const Reading& reading, int pass, Instant windowEnd, const Comparison& counts)
{
    const qint64 foundBefore = reading.ingest.hiddenRows();
    bool enough = false;
    const auto foundAll = [&]() -> Result<bool> {
        // A row that was added meanwhile, or committed late, passes for a hidden one until a window has shown it.
        TM_TRY(const Edits edits, readEditsSince(reading, pass, windowEnd - reading.job.strategy.overlap));
        enough = edits.areAll && counts.hidden && reading.ingest.hiddenRows() - foundBefore >= *counts.hidden;
        return enough;
    };
    SliceReader reader(reading, {std::nullopt, pass});
    Walk walk = reader.freshWalk();
    TM_TRY(Finding finding, reader.walk(walk));
    TM_CHECK(foundAll());
    // With no exact number to reach, no walk can prove anything. A second one is for a list that is known to hide rows.
    const bool hidesRows = !counts.isMoving || counts.surelyHides || reading.ingest.hiddenRows() > foundBefore;
    if (!enough && hidesRows && callsForReread(finding)) {
        const auto isEnough = [&, isFirst = true]() mutable {
            return std::exchange(isFirst, false) ? false : foundAll();
        };
        TM_TRY(finding, reader.reread(walk, finding, counts.isMoving ? 1 : SliceReader::usualRounds, isEnough));
        if (!enough)
            TM_CHECK(foundAll());
    }
    const bool foundAny = reading.ingest.hiddenRows() > foundBefore;
    if (!enough && finding.kind == Finding::Kind::Whole && walk.hasSeveralPages && (foundAny || counts.hidden) &&
        !reading.job.source.paging.goesByKey()) {
        TM_TRY(finding, reader.confirm(walk, finding));
    }
    if (CapCheck caps(reading); foundAny && caps.isInDoubt(walk.keys.size()))
        TM_CHECK(caps.weighUndivided({std::nullopt, pass}, walk.keys.size()));
    if (enough && walk.keys.size() < walk.due()) {
        finding = {Finding::Kind::Whole,
                   Message::tr("Read the %Ln row(s) that time filters hide.", nullptr, *counts.hidden)};
    } else if (finding.kind != Finding::Kind::Whole) {
        const Message reason = Message::tr("Undated rows may be missing. %1").arg(finding.reason);
        verdictOf(finding) == Verdict::Incomplete ? reading.journal.noteBlindSpot(reason)
                                                  : reading.journal.doubt(Verdict::Unproven, reason);
        finding.kind = Finding::Kind::Unproven;
    }
    reader.report(walk, finding);
    if (std::optional<qint64>& counted = reading.journal.run().counted; counted)
        *counted += reading.ingest.hiddenRows() - foundBefore;
    return walk.firstCount ? counts.dated : walk.keys.size();
}

} // namespace

Result<> warnOfUndatedRows(const Reading& reading, bool isCapped)
{
    const Source& source = reading.job.source;
    if (source.total.isEmpty() || source.reach.longestWindow || source.reach.history || !source.parent.isEmpty())
        return {};
    if (isCapped) {
        reading.journal.warn(Message::tr("Undated rows are not read while the strategy has \"since\". The source's "
                                         "result cap hides whether there are any."));
        return {};
    }
    qint64 hidden = 0;
    for (int pass = 0; pass < source.passCount(); ++pass) {
        const Result<Comparison> counts = compareCounts(reading, countOverAllTime(reading, pass));
        if (!counts && counts.error().kind != Error::Kind::Rejected)
            return fail(counts.error());
        hidden += counts && !counts->isMoving ? counts->hidden.value_or(0) : 0;
    }
    if (hidden > 0)
        reading.journal.warn(Message::tr("The source has %Ln undated or future-dated row(s), which are not read while "
                                         "the strategy has \"since\".",
                                         nullptr, hidden));
    return {};
}

Result<qint64> readHiddenRows(const Reading& reading, Instant windowEnd, WindowReader& windows)
{
    const Source& source = reading.job.source;
    CapCheck& caps = windows.caps();
    bool countsWithoutFilter = false;
    qint64 total = 0;
    for (int pass = 0; pass < source.passCount(); ++pass) {
        // Many passes are empty, such as that of the disabled rows, and one call shows it in the place of four.
        TM_TRY(const bool isEmpty,
               countsWithoutFilter && !windows.hasMetRows(pass) ? isEmptyWithoutFilter(reading, pass) : false);
        if (isEmpty)
            continue;
        const PageQuery dated = countOverAllTime(reading, pass);
        // The details of edited rows would need all parallel calls.
        if (windows.isClosed() && !caps.cap() && !source.total.isEmpty() && !reading.job.strategy.fetchDetails) {
            reading.api.announce(reading.firstPage(Window{windowEnd, dated.window->to}, pass));
            reading.api.announce(dated);
        }
        TM_TRY(const Edits edits, windows.windowsAreIgnored() ? Edits() : readEditsSince(reading, pass, windowEnd));
        TM_TRY(Comparison counts, caps.cap() ? Comparison() : compareCounts(reading, dated));
        // In a ledger that is being edited, a row may have left and another come between the two counts.
        if (counts.hidden == 0 && edits.rows > 0) {
            TM_TRY(counts, compareCounts(reading, countOverAllTime(reading, pass)));
        }
        TM_TRY(const qint64 listed, caps.cap() || counts.obstacle || counts.hidden == 0
                                        ? counts.dated
                                        : readUnfiltered(reading, pass, windowEnd, counts));
        // Each window may have stayed below a cap that all rows together reach.
        const Slice everything{Window{earliestTime, beyondAnyEdit(reading)}, pass};
        caps.enter(everything);
        // A count that moves does not stand at a cap.
        if (windows.isClosed() && !counts.isMoving && caps.isInDoubt(listed) && listed < reading.ingest.seen().size())
            TM_CHECK(caps.testHalves(everything, listed, {}));
        if (caps.cap())
            counts.obstacle = Message::tr("%1 If every row has a modification time, set \"since\" to end this check.")
                                  .arg(caps.finding().reason);
        if (counts.obstacle) {
            reading.journal.noteBlindSpot(
                Message::tr(
                    "Cannot check for undated rows: the source does not return all rows without a time filter. %1")
                    .arg(*counts.obstacle));
        }
        countsWithoutFilter |= !source.total.isEmpty() && !counts.obstacle && counts.hidden && counts.dated > 0;
        total += counts.dated + (counts.isMoving ? 0 : counts.hidden.value_or(0));
    }
    return total;
}

Result<bool> lacksMovedRows(const Reading& reading, Instant windowEnd, qint64 total)
{
    const Run& run = reading.journal.run();
    const int passes = reading.job.source.passCount();
    // Passes that overlap count a row twice, but they did so from the start.
    if (passes < 2 || total <= run.counted.value_or(total))
        return false;
    TM_CHECK(reading.ingest.commit());
    for (int pass = 0; pass < passes && total > run.progress; ++pass)
        TM_CHECK(readEditsSince(reading, pass, windowEnd - reading.job.strategy.overlap));
    return total > run.progress;
}

} // namespace tidemark
