#pragma once

#include "core/base/result.h"

class QIODevice;

namespace tidemark::sheets {

/// Decodes a text file by its byte order mark, or else in `encoding`, and hands it on in blocks of whole lines.
Result<> readText(QIODevice& file, const QString& encoding, const std::function<Result<>(const QString&)>& onBlock);

/// CR LF counts once.
qint64 lineBreaksIn(QStringView text);

} // namespace tidemark::sheets
