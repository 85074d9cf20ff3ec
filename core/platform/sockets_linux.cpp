#include "core/platform/sockets.h"

#include <poll.h>
#include <sys/socket.h>

namespace tidemark::platform {

void keepPortToItself(qintptr socket)
{
    const int on = 1;
    ::setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

bool waitUntilReadable(qintptr socket, std::chrono::milliseconds longest)
{
    pollfd waiting{.fd = static_cast<int>(socket), .events = POLLIN};
    return ::poll(&waiting, 1, static_cast<int>(longest.count())) > 0;
}

void shutDown(qintptr socket)
{
    ::shutdown(static_cast<int>(socket), SHUT_RDWR);
}

} // namespace tidemark::platform
