#pragma once

#include "core/base/secret.h"

#include <optional>

namespace tidemark {

/// A fast 64-bit digest that is the same in every release. It tells rows apart and protects nothing.
quint64 digest(QByteArrayView bytes);

QByteArray hmacSha256(const Secret& key, const QByteArray& message);

/// Encrypts and authenticates (AES-256-GCM) with a key derived from `secret`.
QByteArray seal(const QByteArray& clear, const Secret& secret);
/// Nothing where the secret is another one or the bytes were altered.
std::optional<QByteArray> unseal(const QByteArray& sealed, const Secret& secret);

/// AES-256-CBC with PKCS #7 padding. Nothing where the key is not 32 bytes long or the padding is wrong.
std::optional<QByteArray> decryptAesCbc(const QByteArray& encrypted, const Secret& key, const QByteArray& iv);
/// AES with PKCS #7 padding: CBC with an `iv`, and ECB without. Nothing unless the key has 16, 24 or 32 bytes, and the
/// `iv` 16.
std::optional<QByteArray> encryptAes(const QByteArray& clear, const Secret& key, const std::optional<QByteArray>& iv);

} // namespace tidemark
