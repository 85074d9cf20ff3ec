#include "core/platform/sockets.h"

#include <winsock2.h>

namespace tidemark::platform {

void keepPortToItself(qintptr socket)
{
    const BOOL on = TRUE;
    ::setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&on), sizeof on);
}

bool waitUntilReadable(qintptr socket, std::chrono::milliseconds longest)
{
    WSAPOLLFD waiting{.fd = static_cast<SOCKET>(socket), .events = POLLRDNORM};
    return WSAPoll(&waiting, 1, static_cast<int>(longest.count())) > 0;
}

void shutDown(qintptr socket)
{
    // Not the receiving side too, which can leave a read that is under way waiting for ever.
    ::shutdown(socket, SD_SEND);
}

} // namespace tidemark::platform
