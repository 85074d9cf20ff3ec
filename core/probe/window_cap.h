#pragma once

#include "core/probe/draft_reader.h"
#include "core/probe/proposal.h"

namespace tidemark::probes {

struct WindowCap {
    Message sentence;
    Proposal proposal;
};

/// For a source that refuses its widest window: the longest of the usual limits that it accepts, in at most 7 calls.
/// Nothing where it refuses short windows too, or accepts the longest.
Result<std::optional<WindowCap>> findWindowCap(DraftReader& reader, const Source& source);

} // namespace tidemark::probes
