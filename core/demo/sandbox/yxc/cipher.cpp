#include "core/demo/sandbox/yxc/cipher.h"

#include "core/base/crypto.h"

#include <QByteArrayList>

#include <openssl/evp.h>

#include <memory>

namespace tidemark::sandbox::yxc {
namespace {

constexpr const char* fieldIv = "5e8y6w45ju8w9jq8";

QString sign(const QByteArray& message, const Secret& key)
{
    return QString::fromLatin1(hmacSha256(key, message).toHex().toBase64());
}

const unsigned char* bytes(const char* text)
{
    return reinterpret_cast<const unsigned char*>(text);
}

} // namespace

QString requestSignature(const Request& request, const Secret& clientSecret)
{
    QByteArrayList query;
    for (const auto& [name, value] : request.query.asKeyValueRange())
        query.append(name.toUtf8() + '=' + value.toUtf8().toPercentEncoding(" ").replace(' ', '+').toPercentEncoding());
    const QByteArrayList lines{
        request.method.toUtf8(),
        request.path.toUtf8().toPercentEncoding(),
        query.join('&'),
        "x-api-nonce:" + request.header("X-Api-Nonce").toUtf8(),
        "x-api-timestamp:" + request.header("X-Api-TimeStamp").toUtf8(),
    };
    return sign(lines.join('\n') + '\n', clientSecret);
}

QString appSignature(const QString& appKey, const Secret& appSecret)
{
    return sign(appKey.toUtf8(), appSecret);
}

QString encryptField(const QString& clear, const Secret& clientSecret)
{
    if (clear.isEmpty())
        return {};
    const QByteArray input = clear.toUtf8();
    QByteArray output(input.size() + EVP_MAX_BLOCK_LENGTH, '\0');
    auto* out = reinterpret_cast<unsigned char*>(output.data());
    int body = 0;
    int padding = 0;

    const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> context(EVP_CIPHER_CTX_new(),
                                                                                  EVP_CIPHER_CTX_free);
    EVP_EncryptInit(context.get(), EVP_aes_256_cbc(), bytes(clientSecret.reveal().constData()), bytes(fieldIv));
    EVP_EncryptUpdate(context.get(), out, &body, bytes(input.constData()), static_cast<int>(input.size()));
    EVP_EncryptFinal(context.get(), out + body, &padding);
    return QString::fromLatin1(output.left(body + padding).toBase64());
}

} // namespace tidemark::sandbox::yxc
