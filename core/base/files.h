#pragma once

#include "core/base/json.h"
#include "core/base/result.h"

class QFile;

namespace tidemark {

inline constexpr qint64 maxJsonFileBytes = 32 * 1024 * 1024;

tl::unexpected<Error> cannotWrite(const QString& path, const QString& reason);

/// For reading. The name `-` stands for standard input.
bool openInput(QFile& file);

/// Reads a JSON file in UTF-8, or in the encoding that its byte order mark names. Fails with Config.
Result<Json> readJsonFile(const QString& path);

/// Replaces the file whole or not at all.
Result<> writeFile(const QString& path, const QByteArray& content);

/// As writeFile(), for content that `fill` puts in the private, empty file whose path it is given. That is
/// in a ScratchFolder beside `path`.
Result<> replaceFile(const QString& path, const std::function<Result<>(const QString& draft)>& fill);

/// An empty one that only this user can open.
Result<> createPrivateFile(const QString& path);
/// With the folders above it. One that is there already is left as it is.
Result<> makePrivateFolder(const QString& path);

} // namespace tidemark
