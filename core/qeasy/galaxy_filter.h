#pragma once

#include "core/qeasy/action.h"

namespace tidemark::qeasy {

/// Puts the user's own conditions of a FilterString into the draft, and leaves its window to the connector.
/// Gives the field on which that window was, if there was one.
QString convertGalaxyFilter(const Field& filter, Draft& draft);

} // namespace tidemark::qeasy
