#pragma once

#include "core/base/time.h"
#include "core/http/http.h"
#include "core/http/network_settings.h"
#include "core/project/variables/user_variables.h"

#include <QUrl>

#include <variant>

namespace tidemark {

enum class ConnectionType { Yxc, Galaxy, Rest, Database };
inline constexpr Named<ConnectionType> connectionTypeNames[] = {{ConnectionType::Yxc, "kingdee-yxc"},
                                                                {ConnectionType::Galaxy, "kingdee-galaxy"},
                                                                {ConnectionType::Rest, "rest"},
                                                                {ConnectionType::Database, "database"}};

struct YxcLogin {
    static constexpr QLatin1String usualDomain{"https://tf.jdy.com"};

    QString clientId;
    QString instanceId;
    /// In the place of an instance, as a test ledger has. The secret is then "client secret:app secret".
    QString appKey;
    /// The ledger's data centre, where no instance tells it. Empty for the usual one.
    QString domain;

    const QString& ledger() const { return appKey.isEmpty() ? instanceId : appKey; }
};

struct GalaxyLogin {
    enum class SignIn { Automatic, Sha256, Sha1, Gateway };

    QString accountId;
    QString user;
    QString appId;
    SignIn signIn = SignIn::Automatic;
    /// The code of the one whose rows are read. Empty for all.
    QString organisation;
};
inline constexpr Named<GalaxyLogin::SignIn> galaxySignInNames[] = {{GalaxyLogin::SignIn::Automatic, "automatic"},
                                                                   {GalaxyLogin::SignIn::Sha256, "sha256"},
                                                                   {GalaxyLogin::SignIn::Sha1, "sha1"},
                                                                   {GalaxyLogin::SignIn::Gateway, "gateway"}};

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
};
inline constexpr Named<RestLogin::Type> restLoginNames[] = {{RestLogin::Type::None, "none"},
                                                            {RestLogin::Type::Bearer, "bearer"},
                                                            {RestLogin::Type::Basic, "basic"},
                                                            {RestLogin::Type::ApiKey, "api_key"},
                                                            {RestLogin::Type::OAuth2, "oauth2"}};

/// The connection's address names the server and the database, as in postgresql://host:5432/sales.
struct DatabaseLogin {
    enum class Engine { PostgreSql, MySql };

    Engine engine = Engine::PostgreSql;
    QString user;
    /// Lets a server that is not on loopback be used without TLS.
    bool allowUnencrypted = false;
};

/// How to reach and sign in to one system. Its secret is kept elsewhere.
struct Connection {
    static constexpr int yxcCallsPerMinute = 500;
    static constexpr QLatin1String yxcAddress{"https://api.kingdee.com"};

    /// The hub's own, and 0 until it is stored.
    qint64 id = 0;
    QString name;
    QUrl baseUrl;
    /// In the order of ConnectionType.
    std::variant<YxcLogin, GalaxyLogin, RestLogin, DatabaseLogin> login;
    QString timeZone = "Asia/Shanghai";
    int callsPerMinute = yxcCallsPerMinute;
    int parallelCalls = 6;
    Seconds timeout = 40s;
    QString secretEnv;
    bool allowHttp = false;
    QUrl proxy;
    QString caFile;
    Variables variables;
    /// Whether its shortSecretVariable() can mean no other connection, as the project fills it in.
    bool ownsShortVariable = false;

    ConnectionType type() const { return static_cast<ConnectionType>(login.index()); }
    bool needsSecret() const;
    NetworkSettings network() const { return {baseUrl, timeout, proxy, caFile}; }
    /// The environment variable that can hold the secret.
    QString secretVariable() const;
    /// As secretVariable(), with a mere `_` for each character outside ASCII, so that many names have the same.
    QString shortSecretVariable() const;
    /// Tells one ledger from another: connections with the same key share one budget of calls.
    QString ledgerKey() const;
    /// Connections with the same key sign in as the same party, and can share a token.
    QByteArray loginKey() const;

    /// Empty unless the calls a minute are more than the vendor allows.
    Message paceWarning() const;

    static Connection read(ObjectReader& reader);
    Json toJson() const;
};

/// The name of a connection or a strategy.
QString readName(ObjectReader& reader);
/// The member `secret_env`, which names an environment variable.
QString readSecretEnv(ObjectReader& reader);

} // namespace tidemark
