#pragma once

#include "core/project/strategy.h"

namespace tidemark {

/// A change to a strategy's source or target that a test or a probe suggests.
struct Proposal {
    Message label;
    /// An RFC 7396 patch on the source; null for none.
    Json sourcePatch;
    Json targetPatch;

    void applyTo(Strategy& strategy) const;
    /// Whether the strategy, with its preset, already says all of this.
    bool isMetBy(const Strategy& strategy, const ConnectionType& type) const;

    /// One that does what each of `proposals` does, in order.
    static Proposal combined(const Message& label, const std::vector<Proposal>& proposals);

    Json toJson() const;
};

/// One patch that does what two do. Unlike in a merge, a null stays, since it has yet to remove something.
Json composePatches(const Json& first, const Json& second);

} // namespace tidemark
