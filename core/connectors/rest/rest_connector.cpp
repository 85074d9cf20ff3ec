#include "core/connectors/rest/rest_connector.h"

#include "core/connectors/api/api_connector.h"
#include "core/connectors/api/http_target.h"
#include "core/connectors/rest/rest_dialect.h"

namespace tidemark {
namespace {

using Auth = RestLogin::Type;

constexpr Named<Auth> authNames[] = {
    {Auth::None, "none"},     {Auth::Bearer, "bearer"},          {Auth::Basic, "basic"}, {Auth::ApiKey, "api_key"},
    {Auth::OAuth2, "oauth2"}, {Auth::Refresh, "oauth2_refresh"}, {Auth::Login, "login"}};

std::vector<Setting> restSettings()
{
    const auto choice = [](Auth auth, const Message& caption) {
        return Setting::Choice{nameOf(authNames, auth), caption};
    };
    const auto under = [](auto... auths) { return Setting::Condition{"auth.type", {nameOf(authNames, auths)...}}; };
    return {
        {.key = "auth.type",
         .caption = Message::tr("Method", "of signing in"),
         .kind = Setting::Kind::Choice,
         .choices = {choice(Auth::None, Message::tr("None")), choice(Auth::Bearer, Message::tr("Bearer token")),
                     choice(Auth::Basic, Message::tr("User and password")),
                     choice(Auth::ApiKey, Message::tr("API key")),
                     choice(Auth::OAuth2, Message::tr("OAuth 2 client credentials")),
                     choice(Auth::Refresh, Message::tr("OAuth 2 refresh token")),
                     choice(Auth::Login, Message::tr("Login call"))},
         .suggested = nameOf(authNames, Auth::Bearer)},
        {.key = "auth.user",
         .caption = Message::tr("User"),
         .isRequired = true,
         .role = Setting::Role::Account,
         .when = under(Auth::Basic)},
        {.key = "auth.path",
         .caption = Message::tr("Login path"),
         .placeholder = Message::verbatim("/api/login"),
         .kind = Setting::Kind::Path,
         .when = under(Auth::Login)},
        {.key = "auth.params",
         .caption = Message::tr("Login body"),
         .placeholder = Message::verbatim(R"({"user": "sync", "password": "{{SECRET}}"})"),
         .kind = Setting::Kind::SecretTemplate,
         .role = Setting::Role::Account,
         .when = under(Auth::Login)},
        {.key = "auth.token",
         .caption = Message::tr("Token field"),
         .placeholder = Message::verbatim("data.token"),
         .isRequired = true,
         .when = under(Auth::Login)},
        {.key = "auth.place",
         .caption = Message::tr("Send key in"),
         .kind = Setting::Kind::OneOf,
         .choices = {{"auth.header", Message::tr("A header")}, {"auth.query", Message::tr("The query")}},
         .when = under(Auth::ApiKey, Auth::Login)},
        {.key = "auth.header",
         .caption = Message::tr("Key name"),
         .placeholder = Message::verbatim("X-Api-Key"),
         .kind = Setting::Kind::HeaderName,
         .isRequired = true,
         .when = Setting::Condition{"auth.place", {"auth.header"}}},
        {.key = "auth.query",
         .caption = Message::tr("Key name"),
         .placeholder = Message::verbatim("api_key"),
         .kind = Setting::Kind::Text,
         .isRequired = true,
         .when = Setting::Condition{"auth.place", {"auth.query"}}},
        {.key = "auth.scheme",
         .caption = Message::tr("Word before the token"),
         .placeholder = Message::tr("Optional, such as Bearer"),
         .when = under(Auth::Login)},
        {.key = "auth.token_url",
         .caption = Message::tr("Token address"),
         .placeholder = Message::verbatim("https://"),
         .kind = Setting::Kind::Address,
         .when = under(Auth::OAuth2, Auth::Refresh)},
        {.key = "auth.client_id",
         .caption = Message::tr("Client ID"),
         .isRequired = true,
         .role = Setting::Role::Account,
         .when = under(Auth::OAuth2, Auth::Refresh)},
        {.key = "auth.scope",
         .caption = Message::tr("Scope"),
         .placeholder = Message::tr("Optional"),
         .kind = Setting::Kind::Text,
         .when = under(Auth::OAuth2, Auth::Refresh)},
        {.key = "auth.credentials_in_body",
         .caption = Message::tr("Send credentials in the body"),
         .kind = Setting::Kind::Flag,
         .when = under(Auth::OAuth2, Auth::Refresh)},
    };
}

ConnectionType restType()
{
    ConnectionType type{.name = "rest", .title = Message::tr("REST API")};
    type.settings = restSettings();
    type.secretUse = [](const Connection& connection) {
        const Auth auth = RestLogin::of(connection).type;
        const Message captions[] = {{},
                                    Message::tr("Token"),
                                    Message::tr("Password"),
                                    Message::tr("API key"),
                                    Message::verbatim("Client Secret"),
                                    Message::tr("Refresh token"),
                                    Message::tr("Password")};
        const Message hint =
            auth == Auth::Refresh
                ? Message::tr("For an app with a client secret, enter that, a colon and the refresh token.")
                : Message();
        return ConnectionType::SecretUse{.isNeeded = auth != Auth::None,
                                         .picksAccount =
                                             auth == Auth::Bearer || auth == Auth::ApiKey || auth == Auth::Refresh,
                                         .hint = hint,
                                         .caption = captions[static_cast<int>(auth)]};
    };
    type.readTarget = HttpTarget::read;
    return type;
}

} // namespace

const Connector& restConnector()
{
    static const ApiConnector connector(restType(), restDialect);
    return connector;
}

RestLogin RestLogin::of(const Connection& connection)
{
    return {valueNamed(authNames, connection.setting("auth.type")).value_or(Type::None),
            connection.setting("auth.user"),
            connection.setting("auth.header"),
            connection.setting("auth.query"),
            QUrl(connection.setting("auth.token_url")),
            connection.setting("auth.client_id"),
            connection.setting("auth.scope"),
            !connection.setting("auth.credentials_in_body").isEmpty(),
            connection.setting("auth.path"),
            FieldPath("auth.params").in(connection.settings),
            FieldPath(connection.setting("auth.token")),
            connection.setting("auth.scheme")};
}

} // namespace tidemark
