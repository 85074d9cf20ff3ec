#include "core/connectors/rest/rest_dialect.h"

#include "core/project/recipe/recipe_scope.h"
#include "core/project/variables/variables.h"

#include <QUrlQuery>

namespace tidemark {
namespace {

using Type = RestLogin::Type;

/// Any JSON API, with one of the usual ways to carry a secret.
class RestDialect final : public Dialect {
public:
    RestDialect(const Connection& connection, const Secret& secret, Redactor& redactor)
        : Dialect(connection, secret, redactor), m_login(RestLogin::of(connection)), m_clientSecret(secret.reveal())
    {
        if (m_login.type != Type::Refresh)
            return;
        const qsizetype colon = m_clientSecret.indexOf(':');
        m_firstRefreshToken = m_clientSecret.mid(colon + 1);
        m_clientSecret.truncate(colon);
        hide(m_clientSecret);
        hide(m_firstRefreshToken);
    }

    bool usesToken() const override { return m_login.type >= Type::OAuth2; }
    bool spendsRefreshTokens() const override { return m_login.type == Type::Refresh; }

    QByteArray tokenOwner() const override
    {
        return spendsRefreshTokens() ? ownerOfGrant(m_login.tokenUrl.host()) : Dialect::tokenOwner();
    }

    Attempt<Token> signIn(const Exchange& exchange, Timestamp now) const override
    {
        if (m_login.type == Type::Login)
            return logIn(exchange, now);
        if (m_login.type == Type::OAuth2)
            return askForGrant(exchange, now, {{"grant_type", "client_credentials"}});
        return refresh(exchange, now, Secret(m_firstRefreshToken));
    }

    Attempt<Token> refresh(const Exchange& exchange, Timestamp now, const Secret& refreshToken) const override
    {
        return askForGrant(
            exchange, now,
            {{"grant_type", "refresh_token"}, {"refresh_token", QString::fromUtf8(refreshToken.reveal())}});
    }

    Result<HttpRequest> request(const Call& call, const Token& token, Timestamp /*now*/) const override
    {
        HttpRequest request = plainRequest(call);
        const QByteArray& key = secret().reveal();
        switch (m_login.type) {
        case Type::None:
            break;
        case Type::Bearer:
            request.headers.push_back({"Authorization", "Bearer " + key});
            break;
        case Type::OAuth2:
        case Type::Refresh:
            request.headers.push_back({"Authorization", "Bearer " + token.value.reveal()});
            break;
        case Type::Basic:
            request.headers.push_back(basic(m_login.user.toUtf8(), key));
            break;
        case Type::ApiKey:
            addKey(request, key);
            break;
        case Type::Login:
            addKey(request, (m_login.scheme.toUtf8() + ' ' + token.value.reveal()).trimmed());
        }
        return request;
    }

private:
    void addKey(HttpRequest& request, const QByteArray& key) const
    {
        if (m_login.query.isEmpty())
            request.headers.push_back({m_login.header.toLatin1(), key});
        else if (!QUrlQuery(request.address).hasQueryItem(m_login.query))
            request.query.push_back({m_login.query, QString::fromUtf8(key)});
    }

    Attempt<Token> logIn(const Exchange& exchange, Timestamp now) const
    {
        const Message advice = Message::tr("Check the login's path, its body, the password and the token field.");
        const Scope scope = RecipeScope({variables::secret}, {})
                                .scope(connection().zone(), toInstant(now), {}, {QString::fromUtf8(secret().reveal())});
        TM_TRY(const Json params, renderJson(m_login.params, scope));
        TM_TRY(const Answer answer,
               blamingCredentials(exchange(plainRequest({{Method::Post, m_login.path, params}})), advice));
        const QString token = valueIn(answer, m_login.token).text();
        if (token.isEmpty())
            return fail(refused(Error::Kind::Auth, Message::tr("no token at %1").arg(m_login.token.text()),
                                wordsOf(answer), advice));
        return Token{Secret(token.toUtf8()), now + 1h};
    }

    Attempt<Token> askForGrant(const Exchange& exchange, Timestamp now, std::vector<QueryItem> form) const
    {
        HttpRequest request{"POST", m_login.tokenUrl};
        request.headers = {{"Content-Type", "application/x-www-form-urlencoded"}, {"Accept", "application/json"}};
        if (!m_login.scope.isEmpty())
            form.push_back({"scope", m_login.scope});
        if (m_clientSecret.isEmpty())
            form.push_back({"client_id", m_login.clientId});
        else if (m_login.credentialsInBody)
            form.insert(form.end(),
                        {{"client_id", m_login.clientId}, {"client_secret", QString::fromUtf8(m_clientSecret)}});
        else // RFC 6749 has both parts form-encoded first.
            request.headers.push_back(
                basic(QUrl::toPercentEncoding(m_login.clientId), m_clientSecret.toPercentEncoding()));
        request.body = encodeQuery(form);

        const Message advice =
            spendsRefreshTokens()
                ? Message::tr("Check the token address and client ID. If the refresh token has expired or was used "
                              "elsewhere, get a new one and enter it as the secret.")
                : Message::tr("Check the token address, client ID, secret and scope.");
        TM_TRY(const Answer answer, blamingCredentials(exchange(request), advice));
        return Token{.value = Secret(answer.body["access_token"].text().toUtf8()),
                     .expires = now + lifeIn(answer.body["expires_in"], 1h),
                     .refresh = Secret(answer.body["refresh_token"].text().toUtf8())};
    }

    Header basic(const QByteArray& user, const QByteArray& password) const
    {
        const QByteArray credentials = QByteArray(user + ':' + password).toBase64();
        hide(credentials);
        return {"Authorization", "Basic " + credentials};
    }

    RestLogin m_login;
    QByteArray m_clientSecret;
    QByteArray m_firstRefreshToken;
};

} // namespace

std::unique_ptr<Dialect> restDialect(const Connection& connection, const Secret& secret, Redactor& redactor)
{
    return std::make_unique<RestDialect>(connection, secret, redactor);
}

} // namespace tidemark
