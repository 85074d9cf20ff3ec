#pragma once

#include <QtGlobal>

#include <chrono>

/// What the servers of the sandbox and of the metrics need beyond their library.
namespace tidemark::platform {

/// For a socket that is about to be bound: no other server can share its port, and a restart can have it at once.
void keepPortToItself(qintptr socket);
/// Also true once the other side has closed it.
bool waitUntilReadable(qintptr socket, std::chrono::milliseconds longest);
/// The other side sees it closed, and nothing more can be sent. It still has to be closed here.
void shutDown(qintptr socket);

} // namespace tidemark::platform
