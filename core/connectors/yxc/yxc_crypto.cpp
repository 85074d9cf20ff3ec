#include "core/connectors/yxc/yxc_crypto.h"

#include "core/base/crypto.h"
#include "core/connectors/kingdee/gateway.h"

namespace tidemark::yxc {

Secrets Secrets::of(const YxcLogin& login, const Secret& secret)
{
    const QByteArray& both = secret.reveal();
    const qsizetype colon = login.appKey.isEmpty() ? -1 : both.indexOf(':');
    return colon < 0 ? Secrets{secret} : Secrets{Secret(both.left(colon)), Secret(both.mid(colon + 1))};
}

QByteArray appSignature(const QString& appKey, const Secret& appSecret)
{
    return kingdee::signedText(appSecret, appKey.toUtf8());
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
