#include "core/demo/sandbox/server.h"

#include "core/base/time.h"
#include "core/platform/sockets.h"

#include <httplib.h>

namespace tidemark::sandbox {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr const char* jsonType = "application/json; charset=utf-8";
/// A kept-alive connection occupies a thread.
constexpr std::size_t threadCount = 32;
constexpr Millis keepAlive = 30s;

/// httplib does not tell a handler its socket, which it needs in order to drop the connection.
thread_local socket_t servedSocket = INVALID_SOCKET;

Request toRequest(const httplib::Request& received)
{
    Request request{.method = QString::fromStdString(received.method),
                    .path = QString::fromStdString(received.path),
                    .body = QByteArray::fromStdString(received.body)};
    // httplib's own parameters mix the query with the fields of a form body.
    if (const std::size_t mark = received.target.find('?'); mark != std::string::npos)
        request.query = decodeForm(QByteArray::fromStdString(received.target.substr(mark + 1)));
    for (const auto& [name, value] : received.headers)
        request.headers.insert(QString::fromStdString(name).toLower(), QString::fromStdString(value));
    return request;
}

void deliver(Reply reply, httplib::Response& response)
{
    const QString givenType = reply.headers.take("Content-Type");
    const std::string type = givenType.isEmpty() ? jsonType : givenType.toStdString();
    response.status = reply.status;
    for (const auto& [name, value] : reply.headers.asKeyValueRange())
        response.set_header(name.toStdString(), value.toStdString());

    const auto size = static_cast<std::size_t>(reply.body.size());
    switch (reply.delivery) {
    case Reply::Delivery::Whole:
        response.set_content(reply.body.constData(), size, type);
        break;
    case Reply::Delivery::CutShort:
        response.set_content_provider(size, type, [body = reply.body](size_t, size_t length, httplib::DataSink& sink) {
            sink.write(body.constData(), length / 2);
            platform::shutDown(servedSocket);
            return false;
        });
        break;
    case Reply::Delivery::Dropped:
        platform::shutDown(servedSocket);
        break;
    }
}

void prepare(httplib::Request& request)
{
    // Compressing a page would take far longer than listing it.
    request.headers.erase("Accept-Encoding");
    // httplib would wait for the body of a POST that has none.
    if (!request.has_header("Content-Length") && !request.has_header("Transfer-Encoding"))
        request.set_header("Content-Length", "0");
}

} // namespace

/// httplib's server with a connection loop of our own, since its own outlasts stop() by the keep-alive time.
class Server::Listener final : public httplib::Server {
public:
    explicit Listener(const sandbox::Server::Handler& handler)
    {
        new_task_queue = [] { return new httplib::ThreadPool(threadCount); };
        set_tcp_nodelay(true);
        // With none, on Windows it would look for connections without a pause.
        set_idle_interval(50ms);
        // The default, SO_REUSEPORT, would let two sandboxes share a port and split the calls between them.
        set_socket_options(platform::keepPortToItself);
        set_keep_alive_max_count(std::numeric_limits<int>::max());
        set_keep_alive_timeout(std::chrono::floor<Seconds>(keepAlive).count());

        const auto serve = [handler](const httplib::Request& request, httplib::Response& response) {
            deliver(handler(toRequest(request)), response);
        };
        Get(".*", serve).Post(".*", serve).Put(".*", serve).Patch(".*", serve).Delete(".*", serve);
    }

    /// The library is built with a backlog of five, and a client that overflows it waits a second to try again.
    void widenBacklog() { ::listen(svr_sock_, SOMAXCONN); }

    void closeConnections()
    {
        const std::lock_guard lock(m_mutex);
        m_closing = true;
        for (const socket_t socket : m_sockets)
            platform::shutDown(socket);
    }

private:
    bool process_and_close_socket(socket_t socket) override
    {
        servedSocket = socket;
        bool open = remember(socket);
        while (open)
            open = serveNext(socket);
        const std::lock_guard lock(m_mutex);
        m_sockets.erase(socket);
        return httplib::detail::close_socket(socket) == 0;
    }

    bool remember(socket_t socket)
    {
        const std::lock_guard lock(m_mutex);
        m_sockets.insert(socket);
        return !m_closing;
    }

    bool serveNext(socket_t socket)
    {
        // In steps, since on Windows a shutdown does not end the wait.
        constexpr Millis step = 200ms;
        for (Millis waited = 0ms; !platform::waitUntilReadable(socket, step); waited += step) {
            if (m_closing || waited >= keepAlive)
                return false;
        }
        bool closed = false;
        const auto serve = [&](httplib::Stream& stream) { return process_request(stream, false, closed, prepare); };
        return httplib::detail::process_client_socket(socket, read_timeout_sec_, 0, write_timeout_sec_, 0, serve) &&
               !closed;
    }

    std::mutex m_mutex;
    std::set<socket_t> m_sockets;
    std::atomic<bool> m_closing = false;
};

Server::Server(const Handler& handler) : m_listener(std::make_unique<Listener>(handler)) {}

Server::~Server()
{
    m_listener->stop();
    m_listener->closeConnections();
}

Result<> Server::listen(quint16 port)
{
    if (port == 0)
        m_port = m_listener->bind_to_any_port(loopback);
    else if (m_listener->bind_to_port(loopback, port))
        m_port = port;
    if (m_port <= 0) {
        return invalid(Message::tr("The sandbox cannot listen on port %1.").arg(port),
                       Message::tr("Another program may be using it. Choose another port."));
    }

    m_listener->widenBacklog();
    m_thread = std::jthread([this] { m_listener->listen_after_bind(); });
    // Until the server runs, stop() does nothing.
    while (!m_listener->is_running())
        std::this_thread::sleep_for(1ms);
    return {};
}

QString Server::url() const
{
    return QString("http://%1:%2").arg(loopback, QString::number(m_port));
}

} // namespace tidemark::sandbox
