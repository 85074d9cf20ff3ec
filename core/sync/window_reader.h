#pragma once

#include "core/hub/records/checkpoint_store.h"
#include "core/sync/cap_check.h"

namespace tidemark {

struct ReadLimits {
    /// A slice with more rows is split before it is read.
    qint64 sliceRows = 100'000;
    /// Once this many slices have stayed short, the run has failed, and the rest are read only once.
    int shortSlices = 3;
};

/// The lossless read: closes a window on the source's clock, and splits it by time until each slice is shown whole.
class WindowReader {
public:
    /// Saves a checkpoint inside the transaction of the rows that it speaks of.
    using Checkpointer =
        std::function<void(Database&, const Json& state, std::vector<quint64> keys, CheckpointStore::Keys)>;

    WindowReader(const Reading& reading, const ReadLimits& limits);

    /// A second that is already past at the source, so that no edit can enter a window that ends there.
    Result<Instant> closingTime();
    /// The stretches of `window` that are `readBefore` become slices of their own.
    ReadPlan plan(const Window& window, const std::vector<Window>& readBefore = {}) const;
    /// Works the plan off, and leaves its verdict in it.
    Result<> read(ReadPlan& plan, const Checkpointer& checkpointer);

    bool windowsAreIgnored() const { return m_windowsIgnored; }
    /// Whether its windows have an end, so that rows can only leave them.
    bool isClosed() const;
    CapCheck& caps() { return m_caps; }
    bool hasMetRows(int pass) const { return m_passesWithRows.contains(pass); }

private:
    void takeOffNextQuery(std::vector<Slice>& pending) const;
    Result<> readNextSlice(ReadPlan& plan);
    WalkTerms termsFor(ReadPlan& plan);
    /// For a reading that nothing speaks against: tests that it met no cap, and that no skipped row hides in it.
    Result<Finding> testAssumptions(const Slice& slice, Walk& walk, Finding finding);
    Result<> split(ReadPlan& plan, const Walk& walk, const Finding& finding);
    bool canSplit(const Slice& slice) const;
    std::optional<Instant> recentCut(const Slice& slice, const ReadPlan& plan) const;
    Result<> probeEmptyWindow(Instant from);
    std::function<void(Database&)> takeCheckpoint(ReadPlan& plan, const Checkpointer& checkpointer);

    const Reading& m_reading;
    ReadLimits m_limits;
    CapCheck m_caps;
    QSet<int> m_passesWithRows;
    bool m_probedPast = false;
    bool m_probedFuture = false;
    bool m_windowsIgnored = false;
    bool m_savedKeysAreStale = false;
    int m_shortSlices = 0;
};

} // namespace tidemark
