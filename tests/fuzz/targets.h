#pragma once

#include <QByteArray>

#include <map>

namespace tidemark::fuzz {

/// Takes any bytes. It gives false where they broke a promise of the parser, such as reading back what it writes.
using Target = bool (*)(const QByteArray&);

/// By the name of their folder in the corpus.
const std::map<QByteArray, Target>& targets();

} // namespace tidemark::fuzz
