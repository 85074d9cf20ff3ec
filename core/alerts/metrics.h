#pragma once

#include "core/state/status.h"

#include <QUrl>

#include <thread>

namespace httplib {
class Server;
}

namespace tidemark {

/// In Prometheus's text format.
QByteArray metricsText(const std::vector<NamedStatus>& statuses);

/// Answers GET /metrics while it lives, on threads of its own.
class MetricsServer {
public:
    explicit MetricsServer(const std::function<QByteArray()>& text);
    ~MetricsServer();

    /// From PORT for loopback, or HOST:PORT.
    static Result<QUrl> urlOf(const QString& address);
    /// Port 0 takes any free one. Gives the URL.
    Result<QString> listen(const QString& address);

private:
    std::unique_ptr<httplib::Server> m_server;
    std::thread m_thread;
};

} // namespace tidemark
