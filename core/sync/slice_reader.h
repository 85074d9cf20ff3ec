#pragma once

#include "core/sync/walks.h"

namespace tidemark {

/// Reads one slice, again and again if need be, and puts each reading into the run's evidence.
class SliceReader {
public:
    static constexpr int usualRounds = 40;

    SliceReader(const Reading& reading, Slice slice);

    Walk freshWalk() const;
    /// One walk, or the rest of one. A `rowLimit` says that the caller can split the slice.
    Result<Finding> walk(Walk& walk, std::optional<qint64> rowLimit = {},
                         const std::function<void(qint64)>& onCounted = {});

    /// For a slice that cannot be split: walks with other page sizes until all walks together have met every row, or
    /// `isEnough` says that the rows sought were found. `last` starts as the walk that gave `finding`, and ends as
    /// the tally of them all.
    Result<Finding> reread(Walk& last, Finding finding, int mostRounds = usualRounds,
                           const std::function<Result<bool>()>& isEnough = {});

    void report(const Walk& walk, SliceReport::Outcome outcome, const Message& reason);
    /// For a finding that is final.
    void report(const Walk& walk, const Finding& finding);

private:
    const Reading& m_reading;
    Slice m_slice;
};

inline bool callsForReread(const Finding& finding)
{
    return finding.kind == Finding::Kind::Short || finding.kind == Finding::Kind::Disturbed;
}

} // namespace tidemark
