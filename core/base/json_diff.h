#pragma once

#include "core/base/json.h"

namespace tidemark {

/// One value that is not the same in two documents. Null stands for a member that is absent.
struct Difference {
    /// Such as `source.paging.size`.
    QString place;
    Json before;
    Json after;
};

/// Goes into objects, and takes a list as one value.
std::vector<Difference> differences(const Json& before, const Json& after);

/// The least patch for which `before.merged(patch)` is `after`; an empty object where they are equal.
Json mergePatch(const Json& before, const Json& after);

} // namespace tidemark
