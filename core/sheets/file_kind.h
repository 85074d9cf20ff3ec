#pragma once

#include "core/base/result.h"

namespace tidemark::sheets {

enum class FileKind { Text, Workbook };

/// Goes by a file's first bytes, since exports are often misnamed. Refuses other kinds by their real names.
Result<FileKind> kindOfFile(QByteArray start);

} // namespace tidemark::sheets
