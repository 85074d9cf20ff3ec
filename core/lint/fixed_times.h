#pragma once

#include "core/base/json.h"

namespace tidemark {

/// A request's parameters, with the window of a pull in the place of each fixed bound on the time of modification. It
/// keeps the spelling of each. An upper bound without a time of day goes, since it would leave out today.
Json followingTheWindow(const Json& params);

} // namespace tidemark
