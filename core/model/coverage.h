#pragma once

#include "core/base/names.h"
#include "core/base/time.h"

#include <vector>

namespace tidemark {

/// A stretch of modification times, and the best that any run has shown about it.
struct Stretch {
    enum class Proof { Gap, Unproven, Proven };

    Window window;
    Proof proof = Proof::Gap;

    bool operator==(const Stretch&) const = default;
};
inline constexpr Named<Stretch::Proof> proofNames[] = {
    {Stretch::Proof::Gap, "gap"}, {Stretch::Proof::Unproven, "unproven"}, {Stretch::Proof::Proven, "proven"}};

/// Cuts `range` into consecutive stretches, each with the best proof among the `reads` that cover it.
std::vector<Stretch> timeline(const std::vector<Stretch>& reads, const Window& range);

} // namespace tidemark
