#include "core/http/http.h"

#include <QDateTime>
#include <QRegularExpression>

namespace tidemark {
namespace {

std::optional<Instant> parseHttpDate(QByteArray text)
{
    // Qt reads RFC 2822, which spells the zone as an offset.
    const QDateTime time = QDateTime::fromString(QString::fromLatin1(text.replace("GMT", "+0000")), Qt::RFC2822Date);
    return time.isValid() ? std::optional(fromEpochSeconds(time.toSecsSinceEpoch())) : std::nullopt;
}

} // namespace

QByteArray encodeQuery(const std::vector<QueryItem>& items)
{
    QByteArrayList parts;
    for (const QueryItem& item : items)
        parts.append(QUrl::toPercentEncoding(item.name) + '=' + QUrl::toPercentEncoding(item.value));
    return parts.join('&');
}

QUrl HttpRequest::url() const
{
    if (query.empty())
        return address;
    return QUrl::fromEncoded(address.toEncoded() + (address.hasQuery() ? '&' : '?') + encodeQuery(query));
}

QByteArray HttpReply::header(const QByteArray& name) const
{
    for (const Header& candidate : headers) {
        if (candidate.name.compare(name, Qt::CaseInsensitive) == 0)
            return candidate.value;
    }
    return {};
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
