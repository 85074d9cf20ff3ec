#pragma once

#include "core/connectors/connector.h"

namespace tidemark {

/// Any JSON API, as a source or as a target.
const Connector& restConnector();

struct RestLogin {
    enum class Type { None, Bearer, Basic, ApiKey, OAuth2 };

    Type type = Type::None;
    QString user;
    /// Where an API key goes: one of the two is set.
    QString header;
    QString query;
    QUrl tokenUrl;
    QString clientId;
    QString scope;
    /// Whether the OAuth client's id and secret go in the form, and not in a Basic header.
    bool credentialsInBody = false;

    static RestLogin of(const Connection& connection);
};

} // namespace tidemark
