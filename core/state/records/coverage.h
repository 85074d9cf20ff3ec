#pragma once

#include "core/base/names.h"
#include "core/base/time.h"

#include <vector>

namespace tidemark {

/// A stretch of modification times, and the best that any run has shown about it.
struct CoverageRange {
    enum class Proof { Gap, Unproven, Proven };

    Window window;
    Proof proof = Proof::Gap;

    bool operator==(const CoverageRange&) const = default;
};
inline constexpr Named<CoverageRange::Proof> proofNames[] = {{CoverageRange::Proof::Gap, "gap"},
                                                             {CoverageRange::Proof::Unproven, "unproven"},
                                                             {CoverageRange::Proof::Proven, "proven"}};

/// Cuts `range` into consecutive stretches, each with the best proof among the `reads` that cover it.
std::vector<CoverageRange> timeline(const std::vector<CoverageRange>& reads, const Window& range);

} // namespace tidemark
