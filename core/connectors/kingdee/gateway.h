#pragma once

#include "core/connectors/api/dialect.h"

/// The API gateway that stands before YXC, and before Galaxy in Kingdee's public cloud.
namespace tidemark::kingdee {

/// Base64 of the hex text of HMAC-SHA256, as every signature there is.
QByteArray signedText(const Secret& key, const QByteArray& text);

/// The value of X-Api-Signature.
QByteArray requestSignature(const Secret& clientSecret, const HttpRequest& request, const QByteArray& nonce,
                            const QByteArray& timestamp);

/// Adds the gateway's headers, with a fresh nonce.
void sign(HttpRequest& request, const QString& clientId, const Secret& clientSecret, Timestamp now);

struct CodeMeaning {
    Error::Kind kind;
    Refusal::Remedy remedy;
    Message advice;
};
/// Of an `errcode`. Nothing for one that only a ledger knows.
std::optional<CodeMeaning> meaningOf(qint64 code);

} // namespace tidemark::kingdee
