#include "core/base/crypto.h"

#include <QMessageAuthenticationCode>
#include <QRandomGenerator>

#include <openssl/evp.h>
#include <xxhash.h>

#include <array>
#include <memory>

namespace tidemark {
namespace {

constexpr int nonceSize = 12;
constexpr int tagSize = 16;
constexpr int blockSize = 16;

class Cipher {
public:
    enum Direction { Decrypt = 0, Encrypt = 1 };

    Cipher(const EVP_CIPHER* kind, const QByteArray& key, const QByteArray& iv, Direction direction)
        : m_ready(key.size() == EVP_CIPHER_get_key_length(kind) && iv.size() == EVP_CIPHER_get_iv_length(kind) &&
                  EVP_CipherInit_ex(m_context.get(), kind, nullptr, bytes(key), bytes(iv), direction) == 1)
    {
    }

    std::optional<QByteArray> run(const QByteArray& input)
    {
        QByteArray output(input.size() + blockSize, '\0');
        auto* out = reinterpret_cast<unsigned char*>(output.data());
        int body = 0;
        int rest = 0;
        if (!m_ready || EVP_CipherUpdate(m_context.get(), out, &body, bytes(input), int(input.size())) != 1 ||
            EVP_CipherFinal_ex(m_context.get(), out + body, &rest) != 1)
            return std::nullopt;
        return output.left(body + rest);
    }

    void exchangeTag(int control, QByteArray& tag)
    {
        EVP_CIPHER_CTX_ctrl(m_context.get(), control, tagSize, tag.data());
    }

private:
    static const unsigned char* bytes(const QByteArray& array)
    {
        return reinterpret_cast<const unsigned char*>(array.constData());
    }

    std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> m_context{EVP_CIPHER_CTX_new(),
                                                                              EVP_CIPHER_CTX_free};
    bool m_ready;
};

QByteArray sealingKey(const Secret& secret)
{
    return hmacSha256(secret, "tidemark seal 1");
}

} // namespace

quint64 digest(QByteArrayView bytes)
{
    return XXH3_64bits(bytes.data(), static_cast<std::size_t>(bytes.size()));
}

QByteArray hmacSha256(const Secret& key, const QByteArray& message)
{
    return QMessageAuthenticationCode::hash(message, key.reveal(), QCryptographicHash::Sha256);
}

QByteArray seal(const QByteArray& clear, const Secret& secret)
{
    std::array<quint32, nonceSize / sizeof(quint32)> random{};
    QRandomGenerator::system()->generate(random.begin(), random.end());
    const QByteArray nonce(reinterpret_cast<const char*>(random.data()), nonceSize);

    Cipher cipher(EVP_aes_256_gcm(), sealingKey(secret), nonce, Cipher::Encrypt);
    const QByteArray encrypted = cipher.run(clear).value_or(QByteArray());
    QByteArray tag(tagSize, '\0');
    cipher.exchangeTag(EVP_CTRL_GCM_GET_TAG, tag);
    return nonce + tag + encrypted;
}

std::optional<QByteArray> unseal(const QByteArray& sealed, const Secret& secret)
{
    if (sealed.size() < nonceSize + tagSize)
        return std::nullopt;
    Cipher cipher(EVP_aes_256_gcm(), sealingKey(secret), sealed.left(nonceSize), Cipher::Decrypt);
    QByteArray tag = sealed.mid(nonceSize, tagSize);
    cipher.exchangeTag(EVP_CTRL_GCM_SET_TAG, tag);
    return cipher.run(sealed.mid(nonceSize + tagSize));
}

std::optional<QByteArray> decryptAesCbc(const QByteArray& encrypted, const Secret& key, const QByteArray& iv)
{
    return Cipher(EVP_aes_256_cbc(), key.reveal(), iv, Cipher::Decrypt).run(encrypted);
}

std::optional<QByteArray> encryptAes(const QByteArray& clear, const Secret& key, const std::optional<QByteArray>& iv)
{
    const QByteArray name = "AES-" + QByteArray::number(key.reveal().size() * 8) + (iv ? "-CBC" : "-ECB");
    const EVP_CIPHER* kind = EVP_get_cipherbyname(name.constData());
    return kind ? Cipher(kind, key.reveal(), iv.value_or(QByteArray()), Cipher::Encrypt).run(clear) : std::nullopt;
}

} // namespace tidemark
