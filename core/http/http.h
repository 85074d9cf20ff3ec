#pragma once

#include "core/base/result.h"
#include "core/base/time.h"

#include <QUrl>

#include <memory>
#include <stop_token>

namespace tidemark {

struct QueryItem {
    QString name;
    QString value;
};

struct Header {
    QByteArray name;
    QByteArray value;
};

bool isLoopback(const QUrl& url);
bool isSameOrigin(const QUrl& one, const QUrl& other);
bool isHeaderName(const QString& name);

/// Percent-encodes each part, which QUrlQuery does not: it leaves + bare and decodes %41.
QByteArray encodeQuery(const std::vector<QueryItem>& items, const QByteArray& space = "%20");

struct HttpRequest {
    QByteArray method = "GET";
    /// May have a query already, as a next link does; `query` is added to it.
    QUrl address;
    std::vector<QueryItem> query;
    std::vector<Header> headers;
    QByteArray body;
    /// It is sent once and never redirected, and fails with OutcomeUnknown wherever it may have arrived.
    bool isWrite = false;
    /// How `query` writes one.
    QByteArray space = "%20";
    /// What its signature was made of, to be shown if that is refused. It is not sent.
    QString signedText;

    QUrl url() const;
};

struct HttpReply {
    int status = 0;
    std::vector<Header> headers;
    QByteArray body;
    Millis elapsed{0};

    QByteArray header(const QByteArray& name) const;
    /// From the charset that it declares. A body that is not in that charset stays as it is.
    void recodeAsUtf8();
    /// The server's clock when it answered.
    std::optional<Instant> date() const;
    std::optional<Seconds> retryAfter() const;
    /// The target of `Link: <…>; rel="next"`.
    QString nextLink() const;
};

/// The one door to the network.
class Transport {
public:
    /// A request on its way. Destroying it abandons it.
    class Flight {
    public:
        virtual ~Flight() = default;
        /// Any whole reply is a success here, whatever its status.
        virtual Result<HttpReply> wait(std::stop_token stop) = 0;
    };

    virtual ~Transport() = default;
    virtual std::unique_ptr<Flight> send(const HttpRequest& request) = 0;
};

} // namespace tidemark
