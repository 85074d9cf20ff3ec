#pragma once

#include "core/connectors/connector.h"

namespace tidemark {

/// Kingdee Cloud Galaxy (金蝶云星空).
const Connector& galaxyConnector();

struct GalaxyLogin {
    enum class SignIn { Automatic, Sha256, Sha1, Gateway };

    QString accountId;
    QString user;
    QString appId;
    SignIn signIn = SignIn::Automatic;
    /// The code of the one whose rows are read. Empty for all.
    QString organisation;

    static GalaxyLogin of(const Connection& connection);
};

} // namespace tidemark
