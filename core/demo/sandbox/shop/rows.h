#pragma once

#include "core/demo/sandbox/shape.h"

namespace tidemark::sandbox::shop {

inline constexpr Seconds history = 90 * 24h;

Shape salesShape();

} // namespace tidemark::sandbox::shop
