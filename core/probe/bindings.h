#pragma once

#include "core/probe/preview.h"

namespace tidemark {

/// What the value that `keys` lead to in the preview's reply could be to the draft. In a list, a key is an index.
std::vector<Proposal> bindingsFor(const Preview& preview, const Strategy& draft, const QStringList& keys);

/// The keys that lead to the reply's rows, as the draft has them or else as they are guessed.
std::optional<QStringList> keysToRows(const Preview& preview, const Strategy& draft);

} // namespace tidemark
