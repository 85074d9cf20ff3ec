#pragma once

namespace tidemark {

/// Adds the connectors that ship with Tidemark. This is the only list of them.
void addBuiltInConnectors();

} // namespace tidemark
