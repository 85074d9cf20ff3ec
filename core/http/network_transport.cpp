#include "core/http/network_transport.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QSslSocket>
#include <QTimer>

namespace tidemark {
namespace {

using Kind = Error::Kind;

/// How long the writes that are under way may still take once their run is cancelled. Each that is given up leaves rows
/// in doubt, so they pool their time, and none is given up before the others.
class Grace {
public:
    void addWrite() { ++m_writes; }

    void removeWrite()
    {
        if (--m_writes == 0)
            m_end.reset();
    }

    /// It begins with the first call.
    Millis left()
    {
        if (!m_end)
            m_end.emplace(std::min(m_writes * 5s, 30s));
        return Millis(m_end->remainingTime());
    }

private:
    int m_writes = 0;
    std::optional<QDeadlineTimer> m_end;
};

/// A body that cannot be rewound. Qt sends any other again, unasked, when the server closes without replying.
class OneWayBody final : public QIODevice {
public:
    explicit OneWayBody(QByteArray bytes) : m_bytes(std::move(bytes)) { open(ReadOnly); }

    bool isSequential() const override { return true; }
    bool reset() override { return false; }
    qint64 bytesAvailable() const override { return m_bytes.size() - m_taken + QIODevice::bytesAvailable(); }

private:
    qint64 readData(char* data, qint64 room) override
    {
        const qint64 size = std::min(room, m_bytes.size() - m_taken);
        std::copy_n(m_bytes.constData() + std::exchange(m_taken, m_taken + size), size, data);
        return size > 0 || room == 0 ? size : -1;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

    QByteArray m_bytes;
    qint64 m_taken = 0;
};

class NetworkFlight final : public Transport::Flight {
public:
    /// `grace` is null for a read.
    NetworkFlight(QNetworkReply* reply, Seconds timeout, Grace* grace)
        : m_reply(reply), m_host(reply->url().host()), m_grace(grace)
    {
        if (m_grace)
            m_grace->addWrite();
        m_clock.start();
        // Qt's own timeout measures only silence, so a trickle would last for ever.
        m_deadline.setSingleShot(true);
        m_deadline.start(timeout);
        m_deadline.callOnTimeout([this, timeout] {
            giveUp({Kind::Transient, Message::tr("%1 did not respond within %2 s.").arg(m_host, timeout.count()),
                    Message::tr("If it is always this slow, raise the connection's timeout or lower the page size.")});
        });
        QObject::connect(reply, &QNetworkReply::readyRead, reply, [this] {
            if (m_reply->bytesAvailable() > maxReplyBytes) {
                giveUp({Kind::BadData,
                        Message::tr("A response is larger than %1 MiB.").arg(maxReplyBytes / 1024 / 1024),
                        Message::tr("Lower the page size.")});
            }
        });
        QObject::connect(reply, &QNetworkReply::sslErrors, reply, [this](const QList<QSslError>& errors) {
            m_failure = {Kind::Config,
                         Message::tr("The certificate of %1 is not trusted: %2").arg(m_host, errors[0].errorString()),
                         Message::tr("If a private CA issued it, set the connection's CA file.")};
        });
        QObject::connect(reply, &QNetworkReply::finished, reply, [this] { m_elapsed = Millis(m_clock.elapsed()); });
        QObject::connect(reply, &QNetworkReply::requestSent, reply, [this] { m_hasLeft = true; });
    }

    ~NetworkFlight() override
    {
        if (m_grace)
            m_grace->removeWrite();
    }

    Result<HttpReply> wait(std::stop_token stop) override
    {
        if (!m_reply->isFinished()) {
            QEventLoop loop;
            QObject::connect(m_reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
            QTimer grace;
            grace.callOnTimeout(&loop, &QEventLoop::quit);
            const auto beginGrace = [&] { grace.start(m_grace ? m_grace->left() : 0ms); };
            const std::stop_callback wake(stop,
                                          [&] { QMetaObject::invokeMethod(&grace, beginGrace, Qt::QueuedConnection); });
            loop.exec();
        }
        if (!m_grace)
            return stop.stop_requested() ? fail(Error::cancelled()) : outcome();
        if (!m_reply->isFinished())
            return fail(Kind::OutcomeUnknown, Message::tr("The run was cancelled before %1 responded.").arg(m_host));
        return outcome().map_error([this](Error error) {
            if (mayHaveArrived())
                error.kind = Kind::OutcomeUnknown;
            return error;
        });
    }

private:
    bool mayHaveArrived() const
    {
        using Reply = QNetworkReply;
        constexpr Reply::NetworkError beforeSending[] = {
            Reply::ConnectionRefusedError,          Reply::HostNotFoundError,
            Reply::SslHandshakeFailedError,         Reply::TimeoutError,
            Reply::OperationCanceledError,          Reply::UnknownNetworkError,
            Reply::ProxyConnectionRefusedError,     Reply::ProxyNotFoundError,
            Reply::ProxyAuthenticationRequiredError};
        return m_hasLeft || std::ranges::find(beforeSending, m_reply->error()) == std::end(beforeSending);
    }

    Result<HttpReply> outcome() const
    {
        if (m_failure)
            return fail(*m_failure);

        const int status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        const QNetworkReply::NetworkError error = m_reply->error();
        if (error == QNetworkReply::InsecureRedirectError || error == QNetworkReply::TooManyRedirectsError) {
            return fail(
                Kind::Config,
                Message::tr("%1 redirects to another address. The secret is not sent to that address.").arg(m_host),
                Message::tr("Set the connection's address to the final address."));
        }
        if (error == QNetworkReply::ContentReSendError)
            return fail(Kind::Transient, Message::tr("%1 closed the connection without responding.").arg(m_host));
        // The errors from ContentAccessDenied on only repeat the status.
        if (status == 0 || (error != QNetworkReply::NoError && error < QNetworkReply::ContentAccessDenied)) {
            return fail(Kind::Transient,
                        Message::tr("No complete response from %1: %2").arg(m_host, m_reply->errorString()),
                        Message::tr("Check the address, the network and the proxy."));
        }
        HttpReply reply{status, {}, m_reply->readAll(), m_elapsed};
        for (const QNetworkReply::RawHeaderPair& header : m_reply->rawHeaderPairs())
            reply.headers.push_back({header.first, header.second});
        reply.recodeAsUtf8();
        return reply;
    }

    void giveUp(const Error& why)
    {
        if (m_reply->isFinished() || m_failure)
            return;
        m_failure = why;
        QMetaObject::invokeMethod(m_reply.get(), "abort", Qt::QueuedConnection);
    }

    QElapsedTimer m_clock;
    /// QTimer::singleShot() would stay in the thread until its time is up, long after the reply has gone.
    QTimer m_deadline;
    Millis m_elapsed{0};
    std::optional<Error> m_failure;
    std::unique_ptr<QNetworkReply> m_reply;
    QString m_host;
    Grace* m_grace;
    bool m_hasLeft = false;
};

class NetworkTransport final : public Transport {
public:
    NetworkTransport(const NetworkSettings& settings, const QList<QSslCertificate>& authorities)
        : m_timeout(settings.timeout)
    {
        m_manager.setRedirectPolicy(QNetworkRequest::SameOriginRedirectPolicy);
        const QUrl& proxy = settings.proxy;
        if (!proxy.isEmpty()) {
            m_manager.setProxy({proxy.scheme() == u"socks5" ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy,
                                proxy.host(), static_cast<quint16>(proxy.port())});
        } else if (isLoopback(settings.server)) {
            m_manager.setProxy(QNetworkProxy::NoProxy);
        }
        if (!authorities.isEmpty()) {
            m_tls = QSslConfiguration::defaultConfiguration();
            m_tls->setCaCertificates(QSslConfiguration::systemCaCertificates() + authorities);
        }
    }

    std::unique_ptr<Flight> send(const HttpRequest& request) override
    {
        QNetworkRequest out(request.url());
        out.setHeader(QNetworkRequest::UserAgentHeader, "Tidemark/" + QCoreApplication::applicationVersion());
        for (const Header& header : request.headers)
            out.setRawHeader(header.name, header.value);
        out.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
        out.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
        if (m_tls)
            out.setSslConfiguration(*m_tls);
        QNetworkReply* reply = request.isWrite           ? write(out, request)
                               : request.method == "GET" ? m_manager.get(out)
                                                         : m_manager.post(out, request.body);
        return std::make_unique<NetworkFlight>(reply, m_timeout, request.isWrite ? &m_grace : nullptr);
    }

private:
    QNetworkReply* write(QNetworkRequest out, const HttpRequest& request)
    {
        // Following a 301 or 302 turns a write into a GET, whose 200 would pass for the write's.
        out.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        out.setHeader(QNetworkRequest::ContentLengthHeader, request.body.size());
        if (request.body.isEmpty())
            return m_manager.sendCustomRequest(out, request.method);
        out.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
        auto* body = new OneWayBody(request.body);
        QNetworkReply* reply = m_manager.sendCustomRequest(out, request.method, body);
        body->setParent(reply);
        return reply;
    }

    QNetworkAccessManager m_manager;
    Grace m_grace;
    Seconds m_timeout;
    std::optional<QSslConfiguration> m_tls;
};

} // namespace

Result<std::unique_ptr<Transport>> openNetwork(const NetworkSettings& settings)
{
    QList<QSslCertificate> authorities;
    if (!settings.caFile.isEmpty()) {
        QFile file(settings.caFile);
        if (file.open(QIODevice::ReadOnly))
            authorities = QSslCertificate::fromDevice(&file);
        if (authorities.isEmpty()) {
            return fail(Kind::Config, Message::tr("No certificate can be read from %1.").arg(settings.caFile),
                        Message::tr("The connection's CA file must be in PEM format."));
        }
    }
    return std::make_unique<NetworkTransport>(settings, authorities);
}

TlsSupport tlsSupport()
{
    if (!QSslSocket::supportsSsl())
        return {};
    return {QSslSocket::sslLibraryVersionString(), QSslConfiguration::systemCaCertificates().size()};
}

} // namespace tidemark
