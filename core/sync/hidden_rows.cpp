#include "core/sync/hidden_rows.h"

#include "core/sync/slice_reader.h"

namespace tidemark {
namespace {

constexpr int countAttempts = 3;

struct Comparison {
    /// Why the source cannot be asked without a filter.
    Message obstacle;
    /// Nothing where the source has no total, or would not hold still.
    std::optional<qint64> hidden;
};

Instant beyondAnyEdit(const Reading& reading)
{
    return reading.api.client().sourceTime() + 24h;
}

/// This slice is open and cannot be proved, and need not be: the next pull's window holds it.
Result<> readRecentEdits(const Reading& reading, int pass, Instant windowEnd)
{
    SliceReader reader(reading, {Window{windowEnd, beyondAnyEdit(reading)}, pass});
    Walk walk = reader.freshWalk();
    TM_CHECK(reader.walk(walk));
    return reading.ingest.commit();
}

/// Counts without a filter, between two counts with one. Those being equal shows that the ledger held still.
Result<Comparison> compareCounts(const Reading& reading, int pass)
{
    const PageQuery dated{Window{earliestTime, beyondAnyEdit(reading)}, pass};
    TM_TRY(Page before, reading.api.fetch(dated));
    for (int attempt = 0; attempt < countAttempts; ++attempt) {
        const Result<Page> all = reading.api.fetch({std::nullopt, pass});
        const bool isRefused =
            !all && (all.error().kind == Error::Kind::Rejected || all.error().kind == Error::Kind::Transient);
        if (!all && !isRefused)
            return fail(all.error());
        TM_TRY(Page after, reading.api.fetch(dated));
        if (isRefused)
            return Comparison{all.error().what};
        if (!all->total)
            break;
        if (before.total == after.total)
            return Comparison{{}, *all->total - after.total.value_or(0)};
        before = std::move(after);
    }
    return Comparison();
}

Result<> readPass(const Reading& reading, int pass, Instant windowEnd)
{
    Journal& journal = reading.journal;
    TM_TRY(const Comparison counts, compareCounts(reading, pass));
    if (!counts.obstacle.isEmpty() || counts.hidden.value_or(0) < 0) {
        journal.doubt(Verdict::Unproven, Message::tr("Undated rows could not be looked for, since the source does not "
                                                     "list everything when it is given no time filter. %1")
                                             .arg(counts.obstacle));
        return {};
    }
    if (counts.hidden == 0)
        return {};

    if (std::optional<qint64>& counted = journal.run().counted; counted && counts.hidden)
        *counted += *counts.hidden;
    const qint64 foundBefore = reading.ingest.hiddenRows();
    const auto foundAll = [&]() -> Result<bool> {
        // A row that was added meanwhile is not a hidden one, and a window will show that.
        TM_CHECK(readRecentEdits(reading, pass, windowEnd));
        return counts.hidden && reading.ingest.hiddenRows() - foundBefore >= *counts.hidden;
    };
    SliceReader reader(reading, {std::nullopt, pass});
    Walk walk = reader.freshWalk();
    TM_TRY(Finding finding, reader.walk(walk));
    if (callsForReread(finding)) {
        TM_TRY(finding, reader.reread(walk, finding, foundAll));
    }
    TM_TRY(const bool enough, foundAll());
    if (enough && walk.keys.size() < walk.due())
        finding = {Finding::Kind::Whole,
                   Message::tr("It brought the %Ln row(s) that time filters hide.", nullptr, *counts.hidden)};
    reader.report(walk, finding);
    if (finding.kind != Finding::Kind::Whole)
        journal.doubt(Verdict::Unproven, Message::tr("Undated rows may be missing. %1").arg(finding.reason));
    return {};
}

} // namespace

Result<> readHiddenRows(const Reading& reading, Instant windowEnd, bool windowsAreIgnored)
{
    const int passes = static_cast<int>(reading.job.source.passes.size());
    for (int pass = 0; pass < passes; ++pass) {
        if (!windowsAreIgnored)
            TM_CHECK(readRecentEdits(reading, pass, windowEnd));
        TM_CHECK(readPass(reading, pass, windowEnd));
    }
    return {};
}

} // namespace tidemark
