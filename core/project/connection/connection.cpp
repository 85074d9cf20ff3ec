#include "core/project/connection/connection.h"

#include "core/project/scheduling/schedule.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace tidemark {
namespace {

QUrl readUrl(ObjectReader& reader, const QString& key, bool allowHttp)
{
    const QString text = reader.requiredText(key);
    QUrl url = QUrl(text, QUrl::StrictMode);
    if (text.isEmpty())
        return url;
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"https" && url.scheme() != u"http"))
        reader.reject(key, Message::tr("must be an address such as https://erp.example.com"));
    else if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment())
        reader.reject(key, Message::tr("must not hold a user, a password or a query"));
    else if (url.scheme() == u"http" && !allowHttp && !isLoopback(url))
        reader.reject(key, Message::tr("plain http:// sends secrets in clear; use https://, or set allow_http"));
    return url;
}

/// Text that goes into a header, where a line break would start another header.
QString readWord(ObjectReader& reader, const QString& key)
{
    QString word = reader.requiredText(key);
    if (word != word.simplified())
        reader.reject(key, Message::tr("must be on one line"));
    return word;
}

YxcLogin readYxcLogin(ObjectReader& reader)
{
    YxcLogin login{readWord(reader, "client_id")};
    if (reader.text("app_key").isEmpty()) {
        login.instanceId = readWord(reader, "instance_id");
        return login;
    }
    login.appKey = readWord(reader, "app_key");
    login.domain = reader.text("domain").simplified();
    if (!reader.text("instance_id").isEmpty())
        reader.reject("app_key", Message::tr("takes the place of instance_id; give only one of them"));
    return login;
}

void readGalaxy(ObjectReader& reader, Connection& connection)
{
    // People are given the address of the web client, and every path of the API begins with that folder.
    static const QRegularExpression webClient("(?i)/k3cloud(/.*)?$");
    connection.baseUrl.setPath(connection.baseUrl.path().remove(webClient));
    connection.login = GalaxyLogin{readWord(reader, "account_id"), readWord(reader, "user"), readWord(reader, "app_id"),
                                   reader.choice("sign_in", galaxySignInNames, GalaxyLogin::SignIn::Automatic),
                                   reader.text("organisation").trimmed()};
}

RestLogin readRestLogin(ObjectReader&& auth, bool allowHttp)
{
    RestLogin login;
    login.type = auth.choice("type", restLoginNames, RestLogin::Type::None);
    if (login.type == RestLogin::Type::Basic) {
        login.user = readWord(auth, "user");
    } else if (login.type == RestLogin::Type::ApiKey) {
        login.header = auth.text("header").trimmed();
        login.query = auth.text("query").trimmed();
        if (login.header.isEmpty() == login.query.isEmpty())
            auth.reject("header", Message::tr("name either the header or the query parameter that carries the key"));
        else if (!login.header.isEmpty() && !isHeaderName(login.header))
            auth.reject("header", Message::tr("is not a header's name"));
    } else if (login.type == RestLogin::Type::OAuth2) {
        login.tokenUrl = readUrl(auth, "token_url", allowHttp);
        login.clientId = readWord(auth, "client_id");
        login.scope = auth.text("scope");
        login.credentialsInBody = auth.flag("credentials_in_body");
    }
    return login;
}

constexpr Named<DatabaseLogin::Engine> schemes[] = {{DatabaseLogin::Engine::PostgreSql, "postgresql"},
                                                    {DatabaseLogin::Engine::PostgreSql, "postgres"},
                                                    {DatabaseLogin::Engine::MySql, "mysql"},
                                                    {DatabaseLogin::Engine::MySql, "mariadb"}};

void readDatabase(ObjectReader& reader, Connection& connection)
{
    const QString text = reader.requiredText("base_url");
    const QUrl url = QUrl(text, QUrl::StrictMode).adjusted(QUrl::StripTrailingSlash);
    const std::optional<DatabaseLogin::Engine> engine = valueNamed(schemes, url.scheme());
    if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment())
        reader.reject("base_url", Message::tr("must not hold a user, a password or a query"));
    else if (!text.isEmpty() && (!url.isValid() || !engine || url.host().isEmpty() || url.path().size() < 2))
        reader.reject("base_url", Message::tr("must be postgresql://host:5432/database or mysql://host:3306/database"));
    connection.baseUrl = url;
    connection.login = DatabaseLogin{engine.value_or(DatabaseLogin::Engine::PostgreSql), readWord(reader, "user"),
                                     reader.flag("allow_unencrypted")};
}

void readNetwork(ObjectReader& reader, Connection& connection)
{
    const Connection usual;
    connection.callsPerMinute = reader.integer("calls_per_minute", usual.callsPerMinute, 1, 1'000'000'000);
    connection.parallelCalls = reader.integer("parallel_calls", usual.parallelCalls, 1, 6);
    connection.proxy = QUrl(reader.text("proxy").trimmed());
    const QUrl& proxy = connection.proxy;
    if (!reader.text("proxy").trimmed().isEmpty() &&
        ((proxy.scheme() != u"http" && proxy.scheme() != u"socks5") || proxy.port() < 0 || !proxy.userInfo().isEmpty()))
        reader.reject("proxy", Message::tr("must be http://host:port or socks5://host:port, with no password"));
}

void readApi(ObjectReader& reader, ConnectionType type, Connection& connection)
{
    connection.allowHttp = reader.flag("allow_http");
    connection.baseUrl = readUrl(reader, "base_url", connection.allowHttp).adjusted(QUrl::StripTrailingSlash);
    if (type == ConnectionType::Yxc)
        connection.login = readYxcLogin(reader);
    else if (type == ConnectionType::Galaxy)
        readGalaxy(reader, connection);
    else
        connection.login = readRestLogin(reader.child("auth"), connection.allowHttp);

    connection.timeZone = reader.text("time_zone", connection.timeZone).trimmed();
    if (const Result<QTimeZone> zone = findZone(connection.timeZone); !zone)
        reader.reject("time_zone", zone.error().what);
    readNetwork(reader, connection);
    connection.variables = readVariables(reader);
}

void setUnlessEmpty(Json& json, const char* key, const QString& text)
{
    if (!text.isEmpty())
        json.set(key, text);
}

Json restLoginJson(const RestLogin& login)
{
    Json json = Json::object({{"type", nameOf(restLoginNames, login.type)}});
    setUnlessEmpty(json, "user", login.user);
    setUnlessEmpty(json, "header", login.header);
    setUnlessEmpty(json, "query", login.query);
    setUnlessEmpty(json, "token_url", login.tokenUrl.toString());
    setUnlessEmpty(json, "client_id", login.clientId);
    setUnlessEmpty(json, "scope", login.scope);
    if (login.credentialsInBody)
        json.set("credentials_in_body", true);
    return json;
}

} // namespace

QString readName(ObjectReader& reader)
{
    constexpr int longest = 100;
    static const QRegularExpression control(R"(\p{Cc})");
    QString name = reader.requiredText("name");
    if (name.size() > longest || name.contains(control))
        reader.reject("name", Message::tr("must be one line of at most %1 characters").arg(longest));
    return name;
}

bool Connection::needsSecret() const
{
    const auto* rest = std::get_if<RestLogin>(&login);
    return !rest || rest->type != RestLogin::Type::None;
}

QString Connection::secretVariable() const
{
    return secretEnv.isEmpty() ? "TIDEMARK_SECRET_" + environmentWordOf(name) : secretEnv;
}

QString Connection::shortSecretVariable() const
{
    static const QRegularExpression other("[^A-Z0-9]");
    return secretEnv.isEmpty() ? "TIDEMARK_SECRET_" + name.toUpper().replace(other, "_") : secretEnv;
}

QString Connection::ledgerKey() const
{
    QString key = baseUrl.host() + u':' + QString::number(baseUrl.port(baseUrl.scheme() == u"http" ? 80 : 443));
    if (const auto* yxc = std::get_if<YxcLogin>(&login))
        key += u'/' + yxc->ledger();
    else if (const auto* galaxy = std::get_if<GalaxyLogin>(&login))
        key += u'/' + galaxy->accountId;
    return key;
}

QByteArray Connection::loginKey() const
{
    return Connection{.baseUrl = baseUrl, .login = login}.toJson().toUtf8();
}

Message Connection::paceWarning() const
{
    if (type() != ConnectionType::Yxc || callsPerMinute <= yxcCallsPerMinute || isLoopback(baseUrl))
        return {};
    return Message::tr("Kingdee allows %1 calls a minute, and may blacklist an app that keeps making more.")
        .arg(yxcCallsPerMinute);
}

Connection Connection::read(ObjectReader& reader)
{
    Connection connection;
    connection.name = readName(reader);
    const ConnectionType type = reader.choice("type", connectionTypeNames, std::nullopt);
    if (reader.text("type").trimmed().toLower() != nameOf(connectionTypeNames, type)) {
        reader.skipRest();
        return connection;
    }
    if (type == ConnectionType::Database)
        readDatabase(reader, connection);
    else
        readApi(reader, type, connection);

    connection.secretEnv = readSecretEnv(reader);
    connection.timeout =
        Seconds(reader.integer("timeout_seconds", static_cast<int>(connection.timeout.count()), 1, 3600));
    connection.caFile = reader.text("ca_file");
    return connection;
}

Json Connection::toJson() const
{
    const Connection usual;
    Json json =
        Json::object({{"name", name}, {"type", nameOf(connectionTypeNames, type())}, {"base_url", baseUrl.toString()}});
    if (const auto* database = std::get_if<DatabaseLogin>(&login)) {
        json.set("user", database->user);
        if (database->allowUnencrypted)
            json.set("allow_unencrypted", true);
    } else if (const auto* yxc = std::get_if<YxcLogin>(&login)) {
        json.set("client_id", yxc->clientId);
        setUnlessEmpty(json, "instance_id", yxc->instanceId);
        setUnlessEmpty(json, "app_key", yxc->appKey);
        setUnlessEmpty(json, "domain", yxc->domain);
    } else if (const auto* galaxy = std::get_if<GalaxyLogin>(&login)) {
        json.set("account_id", galaxy->accountId);
        json.set("user", galaxy->user);
        json.set("app_id", galaxy->appId);
        if (galaxy->signIn != GalaxyLogin::SignIn::Automatic)
            json.set("sign_in", nameOf(galaxySignInNames, galaxy->signIn));
        setUnlessEmpty(json, "organisation", galaxy->organisation);
    } else {
        json.set("auth", restLoginJson(std::get<RestLogin>(login)));
    }
    if (type() != ConnectionType::Database) {
        json.set("time_zone", timeZone);
        json.set("calls_per_minute", callsPerMinute);
        if (parallelCalls != usual.parallelCalls)
            json.set("parallel_calls", parallelCalls);
        if (allowHttp)
            json.set("allow_http", true);
        setUnlessEmpty(json, "proxy", proxy.toString());
        writeVariables(json, variables);
    }
    if (timeout != usual.timeout)
        json.set("timeout_seconds", timeout.count());
    setUnlessEmpty(json, "secret_env", secretEnv);
    setUnlessEmpty(json, "ca_file", caFile);
    return json;
}

QString readSecretEnv(ObjectReader& reader)
{
    static const QRegularExpression variableName(R"(\A([A-Za-z_][A-Za-z0-9_]*)?\z)");
    QString name = reader.text("secret_env").trimmed();
    if (!variableName.match(name).hasMatch())
        reader.reject("secret_env", Message::tr("must be a variable's name: letters, digits and _"));
    return name;
}

} // namespace tidemark
