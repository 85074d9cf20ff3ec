#include "core/sync/hidden_rows.h"

#include "core/sync/slice_reader.h"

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
};

Instant beyondAnyEdit(const Reading& reading)
{
    return reading.api.client().sourceTime() + 24h;
}

/// Gives whether the slice came whole. A short one loses nothing, since the next pull's window holds it.
Result<bool> readEditsSince(const Reading& reading, int pass, Instant start)
{
    SliceReader reader(reading, {Window{start, beyondAnyEdit(reading)}, pass});
    Walk walk = reader.freshWalk();
    TM_TRY(const Finding finding, reader.walk(walk));
    TM_CHECK(reading.ingest.commit());
    return finding.kind == Finding::Kind::Whole;
}

/// Counts without a filter, between two counts with one. Those being equal shows that the ledger held still.
Result<Comparison> compareCounts(const Reading& reading, int pass)
{
    const PageQuery dated{Window{earliestTime, beyondAnyEdit(reading)}, pass};
    TM_TRY(Page before, reading.api.fetch(dated));
    qint64 most = 0;
    for (int attempt = 0; attempt < countAttempts; ++attempt) {
        const Result<Page> all = reading.api.fetch({std::nullopt, pass});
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
            return difference < 0 ? Comparison{Message()} : Comparison{{}, difference};
        most = std::max(most, difference);
        before = std::move(after);
    }
    return Comparison{{}, most, true};
}

Result<> readUnfiltered(const Reading& reading, int pass, Instant windowEnd, const Comparison& counts)
{
    const qint64 foundBefore = reading.ingest.hiddenRows();
    bool enough = false;
    const auto foundAll = [&]() -> Result<bool> {
        // A row that was added meanwhile, or committed late, passes for a hidden one until a window has shown it.
        TM_TRY(const bool sawEveryEdit, readEditsSince(reading, pass, windowEnd - reading.job.strategy.overlap));
        enough = sawEveryEdit && counts.hidden && reading.ingest.hiddenRows() - foundBefore >= *counts.hidden;
        return enough;
    };
    SliceReader reader(reading, {std::nullopt, pass});
    Walk walk = reader.freshWalk();
    TM_TRY(Finding finding, reader.walk(walk));
    if (callsForReread(finding)) {
        // With no exact number to reach, more than one walk each way would only spend calls.
        TM_TRY(finding, reader.reread(walk, finding, counts.isMoving ? 1 : SliceReader::usualRounds, foundAll));
    }
    if (!enough)
        TM_CHECK(foundAll());
    if (enough && walk.keys.size() < walk.due()) {
        finding = {Finding::Kind::Whole,
                   Message::tr("It brought the %Ln row(s) that time filters hide.", nullptr, *counts.hidden)};
    } else if (finding.kind != Finding::Kind::Whole) {
        finding.kind = Finding::Kind::Unproven;
        reading.journal.doubt(Verdict::Unproven, Message::tr("Undated rows may be missing. %1").arg(finding.reason));
    }
    reader.report(walk, finding);
    if (std::optional<qint64>& counted = reading.journal.run().counted; counted)
        *counted += reading.ingest.hiddenRows() - foundBefore;
    return {};
}

} // namespace

Result<bool> readHiddenRows(const Reading& reading, Instant windowEnd, bool windowsAreIgnored)
{
    const int passes = static_cast<int>(reading.job.source.passes.size());
    bool couldLook = true;
    for (int pass = 0; pass < passes; ++pass) {
        if (!windowsAreIgnored)
            TM_CHECK(readEditsSince(reading, pass, windowEnd));
        TM_TRY(const Comparison counts, compareCounts(reading, pass));
        if (counts.obstacle) {
            couldLook = false;
            reading.journal.doubt(Verdict::Unproven, Message::tr("Undated rows could not be looked for: given no time "
                                                                 "filter, the source does not list everything. %1")
                                                         .arg(*counts.obstacle));
        } else if (counts.hidden != 0) {
            TM_CHECK(readUnfiltered(reading, pass, windowEnd, counts));
        }
    }
    return couldLook;
}

} // namespace tidemark
