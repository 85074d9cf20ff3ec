#pragma once

#include "core/base/json.h"
#include "core/base/secret.h"
#include "core/connectors/yxc/yxc_connector.h"

/// The secrets and the field encryption of Kingdee YXC.
namespace tidemark::yxc {

/// What the one secret of a connection holds.
struct Secrets {
    Secret client;
    /// Only beside a fixed app key.
    Secret app;

    static Secrets of(const YxcLogin& login, const Secret& secret);
};

/// Proves, in the second step of signing in, that the first step's secret is known.
QByteArray appSignature(const QString& appKey, const Secret& appSecret);

/// Nothing where the text was not encrypted with this secret.
std::optional<QString> decrypt(const QString& text, const Secret& clientSecret);

struct Decrypted {
    /// Each clear text under the path of its field.
    Json values = Json::object();
    int failures = 0;

    /// Adds the fields with these names, at any depth of `json`, which itself stands at `path`.
    void add(const Json& json, const QString& path, const QStringList& names, const Secret& clientSecret);
};

} // namespace tidemark::yxc
