#include "core/http/http.h"

#include "core/base/encoding.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

namespace tidemark {
namespace {

std::optional<Instant> parseHttpDate(const QByteArray& text)
{
    return parseTime(QString::fromLatin1(text), QTimeZone::utc());
}

} // namespace

bool isLoopback(const QUrl& url)
{
    static const QRegularExpression loopback(R"(\A(localhost|::1|127(\.\d{1,3}){3})\z)");
    return loopback.match(url.host()).hasMatch();
}

bool isSameOrigin(const QUrl& one, const QUrl& other)
{
    const int usualPort = one.scheme() == u"https" ? 443 : 80;
    return one.scheme() == other.scheme() && one.host() == other.host() && one.port(usualPort) == other.port(usualPort);
}

bool isHeaderName(const QString& name)
{
    static const QRegularExpression token(R"(\A[-A-Za-z0-9!#$%&'*+.^_`|~]+\z)");
    return token.match(name).hasMatch();
}

QByteArray encodeQuery(const std::vector<QueryItem>& items, const QByteArray& space)
{
    QByteArrayList parts;
    for (const QueryItem& item : items)
        parts.append(QUrl::toPercentEncoding(item.name) + '=' + QUrl::toPercentEncoding(item.value));
    return parts.join('&').replace("%20", space);
}

QUrl HttpRequest::url() const
{
    if (query.empty())
        return address;
    return QUrl::fromEncoded(address.toEncoded() + (address.hasQuery() ? '&' : '?') + encodeQuery(query, space));
}

QByteArray HttpReply::header(const QByteArray& name) const
{
    for (const Header& candidate : headers) {
        if (candidate.name.compare(name, Qt::CaseInsensitive) == 0)
            return candidate.value;
    }
    return {};
}

void HttpReply::recodeAsUtf8()
{
    static const QRegularExpression declared(R"((?i);\s*charset\s*=\s*"?(?!utf-?8)([\w.:-]+))");
    static const QRegularExpression chinese(R"((?i)^(gbk|gb_?2312)$)");
    // Servers that say GB2312 send all of GB18030, and many say ISO-8859-1 of any text because it is their default.
    const QString charset = declared.match(header("Content-Type")).captured(1).replace(chinese, "GB18030");
    const bool isMislabelled = charset.compare(u"ISO-8859-1", Qt::CaseInsensitive) == 0 && body.isValidUtf8();
    if (const std::optional<Encoding> encoding = Encoding::named(charset); encoding && !isMislabelled) {
        if (const Encoding::Decoded decoded = encoding->decode(body); decoded.isWhole)
            body = decoded.text.toUtf8();
    }
    if (body.startsWith("\xEF\xBB\xBF"))
        body.remove(0, 3);
}

std::optional<Instant> HttpReply::date() const
{
    return parseHttpDate(header("Date"));
}

std::optional<Seconds> HttpReply::retryAfter() const
{
    const QByteArray text = header("Retry-After").trimmed();
    bool isNumber = false;
    if (const uint seconds = text.toUInt(&isNumber); isNumber)
        return Seconds(seconds);
    const std::optional<Instant> until = parseHttpDate(text);
    if (!until)
        return std::nullopt;
    return std::max(0s, *until - date().value_or(fromEpochSeconds(QDateTime::currentSecsSinceEpoch())));
}

QString HttpReply::nextLink() const
{
    static const QRegularExpression next(R"(<([^>]*)>[^<]*?;\s*rel\s*=\s*"?(?:[\w-]+ )*next\b)",
                                         QRegularExpression::CaseInsensitiveOption);
    return next.match(QString::fromUtf8(header("Link"))).captured(1);
}

} // namespace tidemark
