#pragma once

#include "core/base/result.h"

class QIODevice;

namespace tidemark::sheets {

/// That of the file's byte order mark, or else the chosen one, or else UTF-8.
QString encodingOf(QIODevice& file, const QString& chosen);

/// Decodes a text file, and hands it on in blocks of whole lines.
Result<> readText(QIODevice& file, const QString& encoding, const std::function<Result<>(const QString&)>& onBlock);

/// CR LF counts once.
qint64 lineBreaksIn(QStringView text);

} // namespace tidemark::sheets
