#include "core/connectors/kingdee/gateway.h"

#include "core/base/crypto.h"

#include <QRandomGenerator>
#include <QUrlQuery>

namespace tidemark::kingdee {

QByteArray signedText(const Secret& key, const QByteArray& text)
{
    return hmacSha256(key, text).toHex().toBase64();
}

QByteArray requestSignature(const Secret& clientSecret, const HttpRequest& request, const QByteArray& nonce,
                            const QByteArray& timestamp)
{
    std::vector<QueryItem> items = request.query;
    for (const auto& item : QUrlQuery(request.address).queryItems(QUrl::FullyDecoded))
        items.push_back({item.first, item.second});
    std::ranges::stable_sort(items, {}, &QueryItem::name);
    QByteArrayList query;
    for (const QueryItem& item : items) {
        // Kingdee's SDK writes a space as a form does, and then encodes the whole value once more.
        query.append(item.name.toUtf8() + '=' +
                     QUrl::toPercentEncoding(item.value).replace("%20", "+").toPercentEncoding());
    }
    return signedText(clientSecret, request.method + '\n' + QUrl::toPercentEncoding(request.address.path()) + '\n' +
                                        query.join('&') + "\nx-api-nonce:" + nonce + "\nx-api-timestamp:" + timestamp +
                                        '\n');
}

void sign(HttpRequest& request, const QString& clientId, const Secret& clientSecret, Timestamp now)
{
    const QByteArray timestamp = QByteArray::number(epochMillis(now));
    const QByteArray nonce =
        QByteArray::number(QRandomGenerator::global()->bounded(1, std::numeric_limits<int>::max()));
    request.space = "+";
    request.headers.insert(request.headers.end(),
                           {{"X-Api-ClientID", clientId.toUtf8()},
                            {"X-Api-Auth-Version", "2.0"},
                            {"X-Api-TimeStamp", timestamp},
                            {"X-Api-Nonce", nonce},
                            {"X-Api-SignHeaders", "X-Api-TimeStamp,X-Api-Nonce"},
                            {"X-Api-Signature", requestSignature(clientSecret, request, nonce, timestamp)}});
}

std::optional<CodeMeaning> meaningOf(qint64 code)
{
    using Kind = Error::Kind;
    using Remedy = Refusal::Remedy;
    if (code == 4003)
        return CodeMeaning{Kind::Auth, Remedy::None, Message::tr("Check the connection's client ID.")};
    if (code == 4006)
        return CodeMeaning{Kind::Auth, Remedy::SignAgain, Message::tr("Correct this computer's clock.")};
    if (code >= 4001 && code <= 4008)
        return CodeMeaning{Kind::Auth, Remedy::None, Message::tr("Check the connection's client secret.")};
    if (code == 401 || (code >= 4009 && code <= 4011) || code == 1020002008)
        return CodeMeaning{Kind::Auth, Remedy::NewToken,
                           Message::tr("Check that the ledger still authorises this app.")};
    if (code == 4012)
        return CodeMeaning{Kind::Auth, Remedy::None,
                           Message::tr("Grant the app access to this API on Kingdee's open platform.")};
    if (code == 5001 || code == 5002)
        return CodeMeaning{Kind::Rejected, Remedy::None, Message::tr("Check the strategy's path and method.")};
    if ((code >= 5000 && code <= 5007) || code == 500 || (code >= 502 && code <= 504) || code == 1000002001)
        return CodeMeaning{Kind::Transient, Remedy::None, Message::tr("The source has a problem. Try again later.")};
    if (code == 429)
        return CodeMeaning{Kind::RateLimited, Remedy::None, Message::tr("Lower the connection's calls per minute.")};
    return std::nullopt;
}

} // namespace tidemark::kingdee
