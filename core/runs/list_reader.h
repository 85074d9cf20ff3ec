#pragma once

#include "core/project/mapping/route.h"

namespace tidemark {

/// A strategy that reads the route's target back. Nothing where there is no target, or it has no list.
std::optional<Strategy> listReaderOf(const Route& route, const Project& project);

} // namespace tidemark
