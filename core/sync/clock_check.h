#pragma once

#include "core/sync/window_reader.h"

namespace tidemark {

/// A wrong time zone, or a Date header from another clock than the ledger's, puts edits outside every pull's window.
/// So until a fresh edit has been seen in the newest minutes of a window, each pull also reads a day to either side.
class ClockCheck {
public:
    ClockCheck(const Reading& reading, WindowReader& windows, const Watermark& watermark);

    /// While in doubt, the newest minutes are a slice of their own.
    ReadPlan plan(const Window& window);
    /// Once that plan has been read. It goes back only into the stretches that were `readBefore`. Gives the watermark's
    /// next trusted offset, which is nothing while the doubt lasts.
    Result<std::optional<Seconds>> finish(const Window& window, const std::vector<Window>& readBefore);

private:
    Result<> read(ReadPlan plan, bool countsForRun);

    const Reading& m_reading;
    WindowReader& m_windows;
    Seconds m_offset;
    std::optional<Seconds> m_trustedOffset;
    /// A change in a window that starts here is a fresh edit.
    Instant m_freshFrom = latestTime;
};

} // namespace tidemark
