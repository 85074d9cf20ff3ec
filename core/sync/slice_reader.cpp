#include "core/sync/slice_reader.h"

#include "core/state/records/run_text.h"

namespace tidemark {
namespace {

using Kind = Finding::Kind;
using Outcome = SliceReport::Outcome;

/// Rounds in a row that bring nothing, before giving up: more where the count says that there is something to find.
constexpr int idleRounds = 3;
constexpr int idleRoundsWhenCounted = 7;

/// Other sizes put the edges of the pages between other rows.
int sizeForRound(int realSize, int round)
{
    return realSize - (round * 7) % std::max(realSize / 2, std::min(realSize, 2));
}

qsizetype countShared(const QSet<quint64>& one, const QSet<quint64>& other)
{
    return std::count_if(one.begin(), one.end(), [&](quint64 key) { return other.contains(key); });
}

void addTally(Walk& all, const Walk& round)
{
    all.keys.unite(round.keys);
    all.calls = round.calls;
    if (!round.firstCount)
        return;
    all.noteCount(*round.firstCount);
    all.risen += round.risen;
    all.fallen += round.fallen;
    all.lastCount = round.lastCount;
}

} // namespace

SliceReader::SliceReader(const Reading& reading, Slice slice) : m_reading(reading), m_slice(slice) {}

Walk SliceReader::freshWalk() const
{
    return {.pageSize = m_reading.job.source.paging.size};
}

Result<Finding> SliceReader::walk(Walk& walk, const WalkTerms& terms)
{
    const Source& source = m_reading.job.source;
    Pager pager(m_reading, m_slice, walk);
    pager.onCounted = terms.onCounted;
    pager.mustTestCount = terms.mustTestCount;
    pager.following = terms.following;
    const Result<Finding> walked = !source.paging.isNumbered() ? walkChained(pager)
                                   : source.total.isEmpty()    ? walkUncounted(pager)
                                                               : walkCounted(pager, terms.rowLimit);
    if (!walked) {
        TM_TRY(const bool isTooDeep, pager.isTooDeep(walked.error()));
        if (!isTooDeep)
            return walked;
        return Finding{Kind::Capped,
                       Message::tr("The source returns the first page, but not the page after row %1. %2")
                           .arg(countText(pager.depthOfFailure()), walked.error().what),
                       pager.depthOfFailure()};
    }
    const Finding& finding = *walked;
    if (finding.kind == Kind::Stuck) {
        report(walk, finding);
        return fail(Error::Kind::Incomplete, finding.reason,
                    Message::tr("Check source.paging and source.id against the API documentation. Probe can help."));
    }
    TM_CHECK(m_reading.ids.verify());
    // A whole list that only repeats its first page is that short, or the page's number is ignored.
    if (!m_slice.window && source.paging.isNumbered() && !walk.firstCount && walk.hasSeveralPages && !walk.hasLedOn &&
        walk.keys.size() >= leastPlausibleCap)
        m_reading.journal.noteBlindSpot(ignoredPosition(source.paging).reason);
    if (finding.kind == Kind::Whole && walk.metVagueReply && walk.due() == 0)
        return Finding{Kind::Unproven, Message::tr("A response had no list and no total, and was treated as empty.")};
    return finding;
}

Result<Finding> SliceReader::reread(Walk& last, Finding finding, int mostRounds,
                                    const std::function<Result<bool>()>& isEnough)
{
    ++m_reading.journal.run().rereads;
    const int realSize = last.pageSize;
    const int mostIdleRounds = last.firstCount ? idleRoundsWhenCounted : idleRounds;
    for (int round = 1, idle = 0; round <= mostRounds && idle < mostIdleRounds; ++round) {
        TM_TRY(const bool enough, isEnough ? isEnough() : false);
        if (enough)
            return Finding();
        report(last, Outcome::Reread, finding.reason);

        // Rows that come are lost by a walk downward and rows that leave by one upward, so the rounds take turns.
        Walk next{.pageSize = sizeForRound(realSize, round), .upward = round % 2 == 1};
        TM_TRY(finding, walk(next));
        if (!callsForReread(finding)) {
            last = std::move(next);
            return finding;
        }
        const qint64 balanceBefore = last.keys.size() - last.due();
        addTally(last, next);
        idle = last.keys.size() - last.due() > balanceBefore ? 0 : idle + 1;
        if (!last.firstCount)
            continue;
        const qint64 shortfall = last.due() - last.keys.size();
        if (shortfall <= 0)
            return finding.kind == Kind::Short ? checkByCount(last) : finding;
        if (idle >= idleRounds && shortfall <= next.setAsideRepeats)
            return Finding{Kind::Unproven, Message::tr("Identical rows with no key cannot be distinguished, so the "
                                                       "source's total could not be verified.")};
        if (idle >= idleRounds && shortfall <= last.risen + last.fallen)
            return Finding{Kind::Unproven, Message::tr("Rows kept being added or removed in a range that cannot be "
                                                       "split by time, so the source's total could not be verified.")};
    }
    return finding;
}

Result<Finding> SliceReader::confirm(Walk& last, Finding finding)
{
    constexpr int mostReadings = 3;
    const bool isNumbered = m_reading.job.source.paging.isNumbered();
    QSet<quint64> known = last.keys;
    for (int reading = 1; reading <= mostReadings; ++reading) {
        report(last, Outcome::Reread,
               Message::tr("One added row and one removed row could hide a skipped row, so the slice is read again."));
        Walk next{.pageSize = last.pageSize, .upward = reading % 2 == 1};
        // Rows that were met both before and after a count were there when it was taken.
        const auto matchesCount = [&] { return countShared(next.keys, known) == next.firstCount; };
        // If every row of the earlier reading is still there, none of them stood in for another.
        const auto noneLeft = [&] { return finding.kind == Kind::Whole && next.keys.contains(last.keys); };
        TM_TRY(Finding again, walk(next));
        // An unstable order is overcome in time. Rows that keep coming are not.
        int rounds = 0;
        const auto isHopeless = [&] { return rounds > idleRounds && next.risen + next.fallen > 0; };
        if (callsForReread(again) && !matchesCount() && !noneLeft()) {
            TM_TRY(again, reread(next, again, usualRounds, [&]() -> Result<bool> {
                       ++rounds;
                       return matchesCount() || noneLeft() || isHopeless();
                   }));
        }
        const bool givesUp = isHopeless();
        const bool isShown = matchesCount() || noneLeft();
        const bool broughtNothing = known.contains(next.keys) && (!isNumbered || finding.kind != Kind::Whole);
        last = std::move(next);
        if (isShown)
            return Finding();
        if (givesUp)
            break;
        if (again.kind == Kind::Short || again.kind == Kind::Capped)
            return again;
        if (broughtNothing)
            return finding;
        known.unite(last.keys);
        finding = again;
    }
    return Finding{Kind::Unproven,
                   Message::tr("Rows kept being added and removed, so no read could be verified as complete.")};
}

void SliceReader::report(const Walk& walk, Outcome outcome, const Message& reason)
{
    m_reading.journal.report({m_slice.window, m_slice.pass, walk.firstCount ? std::optional(walk.due()) : std::nullopt,
                              walk.keys.size(), walk.calls, outcome, reason});
}

void SliceReader::report(const Walk& walk, const Finding& finding)
{
    constexpr Outcome byVerdict[] = {Outcome::Whole, Outcome::Unproven, Outcome::Short};
    report(walk, byVerdict[static_cast<int>(verdictOf(finding))], finding.reason);
}

} // namespace tidemark
