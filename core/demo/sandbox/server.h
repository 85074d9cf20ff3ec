#pragma once

#include "core/base/result.h"
#include "core/demo/sandbox/http.h"

#include <memory>
#include <thread>

namespace tidemark::sandbox {

/// An HTTP server on 127.0.0.1 that hands every call to one function, on threads of its own.
class Server {
public:
    using Handler = std::function<Reply(const Request&)>;

    explicit Server(const Handler& handler);
    /// Closes every connection, and waits only for handlers that are still running.
    ~Server();

    /// Port 0 takes any free one.
    Result<> listen(quint16 port);
    QString url() const;

private:
    class Listener;

    std::unique_ptr<Listener> m_listener;
    int m_port = 0;
    std::jthread m_thread;
};

} // namespace tidemark::sandbox
