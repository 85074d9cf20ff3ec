#pragma once

#include "core/base/message.h"
#include "core/base/secret.h"

namespace tidemark::cli {

/// One line of standard input. A terminal gets the prompt, and does not show what is typed.
Secret readSecret(const Message& prompt);

} // namespace tidemark::cli
