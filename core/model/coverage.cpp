#include "core/model/coverage.h"

#include <algorithm>
#include <set>

namespace tidemark {

std::vector<Stretch> timeline(const std::vector<Stretch>& reads, const Window& range)
{
    if (range.from >= range.to)
        return {};
    std::set<Instant> edges{range.from, range.to};
    for (const Stretch& read : reads) {
        edges.insert(std::clamp(read.window.from, range.from, range.to));
        edges.insert(std::clamp(read.window.to, range.from, range.to));
    }

    std::vector<Stretch> stretches;
    for (auto from = edges.begin(), to = std::next(from); to != edges.end(); from = to++) {
        Stretch::Proof best = Stretch::Proof::Gap;
        for (const Stretch& read : reads) {
            if (read.window.from <= *from && *to <= read.window.to)
                best = std::max(best, read.proof);
        }
        if (!stretches.empty() && stretches.back().proof == best)
            stretches.back().window.to = *to;
        else
            stretches.push_back({{*from, *to}, best});
    }
    return stretches;
}

} // namespace tidemark
