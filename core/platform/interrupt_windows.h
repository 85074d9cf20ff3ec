#pragma once

namespace tidemark::platform {

/// Does what the first Ctrl+C does, from any thread. The next InterruptHandler hears it if there is none yet.
void requestInterrupt();

} // namespace tidemark::platform
