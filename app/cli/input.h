#pragma once

#include "core/base/message.h"
#include "core/base/result.h"
#include "core/base/secret.h"

namespace tidemark::cli {

/// One line of standard input. A terminal gets the prompt, and does not show what is typed.
Secret readSecret(const Message& prompt);

/// All of a text file or, for `-`, of standard input.
Result<QString> readText(const QString& path);

} // namespace tidemark::cli
