#pragma once

#include "core/sync/walks.h"

namespace tidemark {

/// What the caller of a walk asks of it, as in Pager.
struct WalkTerms {
    /// Says that the caller can split the slice.
    std::optional<qint64> rowLimit;
    std::function<void(qint64)> onCounted;
    std::function<bool(qint64)> mustTestCount;
    std::optional<PageQuery> following;
};

/// Reads one slice, again and again if need be, and puts each reading into the run's evidence.
class SliceReader {
public:
    static constexpr int usualRounds = 40;

    SliceReader(const Reading& reading, Slice slice);

    Walk freshWalk() const;
    /// One walk, or the rest of one. Fails where the source does not page as the strategy says, or an id is not unique.
    Result<Finding> walk(Walk& walk, const WalkTerms& terms = {});

    /// For a slice that cannot be split: walks with other page sizes until all walks together have met every row, or
    /// `isEnough` says that the rows sought were found. `last` starts as the walk that gave `finding`, and ends as
    /// the tally of them all.
    Result<Finding> reread(Walk& last, Finding finding, int mostRounds = usualRounds,
                           const std::function<Result<bool>()>& isEnough = {});

    /// For a slice that rows can enter: walks again until two readings together show it whole. `last` and `finding` are
    /// those of a reading that nothing speaks against.
    Result<Finding> confirm(Walk& last, Finding finding);

    void report(const Walk& walk, SliceReport::Outcome outcome, const Message& reason);
    /// For a finding that is final.
    void report(const Walk& walk, const Finding& finding);

private:
    const Reading& m_reading;
    Slice m_slice;
};

/// For a finding that is final.
inline Verdict verdictOf(const Finding& finding)
{
    using Kind = Finding::Kind;
    return finding.kind == Kind::Whole                                         ? Verdict::Complete
           : finding.kind == Kind::Unproven || finding.kind == Kind::Disturbed ? Verdict::Unproven
                                                                               : Verdict::Incomplete;
}

inline bool callsForReread(const Finding& finding)
{
    return finding.kind == Finding::Kind::Short || finding.kind == Finding::Kind::Disturbed;
}

} // namespace tidemark
