#pragma once

#include "core/project/strategy.h"
#include "core/state/records/coverage.h"
#include "core/sync/read_plan.h"

/// The arithmetic of windows and watermarks. `now` is always a closing time on the source's clock.
namespace tidemark {

/// An edit this near the end of a window counts as fresh, however short the overlap is.
inline constexpr Seconds freshEditAge = 1min;

/// That of an init or a validation. Fails where it has no start, or starts after `now`.
Result<Window> fullWindow(const Job& job, Instant now);
Window pullWindow(const Job& job, const Watermark& watermark, Instant now, std::optional<Seconds> clockOffset);
Window compensationWindow(const Job& job, const RunRequest& request, Instant now);

/// Where the watermark goes once the plan's window is whole. `old` is nothing for an init.
Instant nextWatermark(const Job& job, const std::optional<Watermark>& old, const ReadPlan& plan);

/// The stretches that pulls have read and will not read again. A change found there is one that they missed.
std::vector<Window> settledRanges(const Job& job, const std::vector<CoverageRange>& coverage,
                                  const std::optional<Watermark>& watermark);

/// Changes with anything that would make an unfinished read the wrong one to finish.
QString checkpointFingerprint(const Job& job, const RunRequest& request, const std::optional<Watermark>& watermark);

} // namespace tidemark
