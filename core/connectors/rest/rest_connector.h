#pragma once

#include "core/connectors/connector.h"

namespace tidemark {

/// Any JSON API, as a source or as a target.
const Connector& restConnector();

struct RestLogin {
    enum class Type { None, Bearer, Basic, ApiKey, OAuth2, Refresh, Login };

    Type type = Type::None;
    QString user;
    /// Where an API key or the token of a login goes: one of the two is set.
    QString header;
    QString query;
    QUrl tokenUrl;
    QString clientId;
    QString scope;
    /// Whether the OAuth client's id and secret go in the form, and not in a Basic header.
    bool credentialsInBody = false;
    /// The login call, where its reply has the token, and the word that goes before that.
    QString path;
    Json params;
    FieldPath token;
    QString scheme;

    static RestLogin of(const Connection& connection);
};

} // namespace tidemark
