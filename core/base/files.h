#pragma once

#include "core/base/json.h"
#include "core/base/result.h"

namespace tidemark {

inline constexpr qint64 maxJsonFileBytes = 32 * 1024 * 1024;

/// Reads a JSON file in UTF-8, or in the encoding that its byte order mark names. Fails with Config.
Result<Json> readJsonFile(const QString& path);

/// Replaces the file whole or not at all.
Result<> writeFile(const QString& path, const QByteArray& content);

} // namespace tidemark
