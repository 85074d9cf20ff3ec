#include "core/connectors/yxc_crypto.h"

#include "core/base/crypto.h"

#include <QUrlQuery>

namespace tidemark::yxc {
namespace {

QByteArray signedText(const Secret& key, const QByteArray& text)
{
    return hmacSha256(key, text).toHex().toBase64();
}

} // namespace

QByteArray appSignature(const QString& appKey, const Secret& appSecret)
{
    return signedText(appSecret, appKey.toUtf8());
}

QByteArray requestSignature(const Secret& clientSecret, const HttpRequest& request, const QByteArray& nonce,
                            const QByteArray& timestamp)
{
    auto items = QUrlQuery(request.url()).queryItems(QUrl::FullyDecoded);
    std::ranges::stable_sort(items, {}, &std::pair<QString, QString>::first);
    QByteArrayList query;
    for (const auto& item : items)
        query.append(item.first.toUtf8() + '=' + QUrl::toPercentEncoding(item.second).toPercentEncoding());
    return signedText(clientSecret, request.method + '\n' + QUrl::toPercentEncoding(request.address.path()) + '\n' +
                                        query.join('&') + "\nx-api-nonce:" + nonce + "\nx-api-timestamp:" + timestamp +
                                        '\n');
}

std::optional<QString> decrypt(const QString& text, const Secret& clientSecret)
{
    const auto bytes = QByteArray::fromBase64Encoding(text.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    const std::optional<QByteArray> clear =
        bytes ? decryptAesCbc(*bytes, clientSecret, "5e8y6w45ju8w9jq8") : std::nullopt;
    return clear && clear->isValidUtf8() ? std::optional(QString::fromUtf8(*clear)) : std::nullopt;
}

void Decrypted::add(const Json& json, const QString& path, const QStringList& names, const Secret& clientSecret)
{
    for (std::size_t i = 0; i < json.items().size(); ++i)
        add(json.items()[i], path + u'[' + QString::number(i) + u']', names, clientSecret);
    for (const Json::Member& member : json.members()) {
        const QString place = path + u'.' + member.key;
        if (!member.value.isString())
            add(member.value, place, names, clientSecret);
        else if (!names.contains(member.key) || member.value.text().isEmpty())
            continue;
        else if (const std::optional<QString> clear = decrypt(member.value.text(), clientSecret))
            values.addMember(place, *clear);
        else
            ++failures;
    }
}

} // namespace tidemark::yxc
