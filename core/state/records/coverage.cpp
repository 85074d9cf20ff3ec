#include "core/state/records/coverage.h"

#include <algorithm>
#include <set>

namespace tidemark {

std::vector<CoverageRange> timeline(const std::vector<CoverageRange>& reads, const Window& range)
{
    if (range.from >= range.to)
        return {};
    std::set<Instant> edges{range.from, range.to};
    for (const CoverageRange& read : reads) {
        edges.insert(std::clamp(read.window.from, range.from, range.to));
        edges.insert(std::clamp(read.window.to, range.from, range.to));
    }

    std::vector<CoverageRange> parts;
    for (auto from = edges.begin(), to = std::next(from); to != edges.end(); from = to++) {
        CoverageRange::Proof best = CoverageRange::Proof::Gap;
        for (const CoverageRange& read : reads) {
            if (read.window.from <= *from && *to <= read.window.to)
                best = std::max(best, read.proof);
        }
        if (!parts.empty() && parts.back().proof == best)
            parts.back().window.to = *to;
        else
            parts.push_back({{*from, *to}, best});
    }
    return parts;
}

} // namespace tidemark
