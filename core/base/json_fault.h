#pragma once

#include "core/base/message.h"

#include <optional>

namespace tidemark {

/// Where text that is not JSON first goes wrong, and how. Nothing where the place cannot be found.
std::optional<Message> findJsonFault(const QByteArray& text);

/// Where valid JSON has a path such as "C:\temp\root.pem", whose backslashes all happen to be escapes.
std::optional<Message> findMisreadPath(const QByteArray& text);

} // namespace tidemark
