#pragma once

#include "core/connectors/connector.h"

namespace tidemark {

/// Kingdee YXC (金蝶云星辰).
const Connector& yxcConnector();

struct YxcLogin {
    static constexpr QLatin1String usualDomain{"https://tf.jdy.com"};

    QString clientId;
    QString instanceId;
    /// In the place of an instance, as a test ledger has. The secret is then "client secret:app secret".
    QString appKey;
    /// The ledger's data centre, where no instance tells it. Empty for the usual one.
    QString domain;

    static YxcLogin of(const Connection& connection);
};

} // namespace tidemark
