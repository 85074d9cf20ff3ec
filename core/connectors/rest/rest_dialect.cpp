#include "core/connectors/rest/rest_dialect.h"

#include <QUrlQuery>

namespace tidemark {
namespace {

using Type = RestLogin::Type;

/// Any JSON API, with one of the usual ways to carry a secret.
class RestDialect final : public Dialect {
public:
    using Dialect::Dialect;

    bool usesToken() const override { return m_login.type == Type::OAuth2; }

    Attempt<Token> signIn(const Exchange& exchange, Timestamp now) const override
    {
        HttpRequest request{"POST", m_login.tokenUrl};
        request.headers = {{"Content-Type", "application/x-www-form-urlencoded"}, {"Accept", "application/json"}};
        std::vector<QueryItem> form{{"grant_type", "client_credentials"}};
        if (!m_login.scope.isEmpty())
            form.push_back({"scope", m_login.scope});
        if (m_login.credentialsInBody)
            form.insert(form.end(),
                        {{"client_id", m_login.clientId}, {"client_secret", QString::fromUtf8(secret().reveal())}});
        else // RFC 6749 has both parts form-encoded first.
            request.headers.push_back(
                basic(QUrl::toPercentEncoding(m_login.clientId), secret().reveal().toPercentEncoding()));
        request.body = encodeQuery(form);

        TM_TRY(const Answer answer,
               blamingCredentials(exchange(request),
                                  Message::tr("Check the token address, client ID, secret and scope.")));
        const qint64 life = std::clamp<qint64>(answer.body["expires_in"].toInteger().value_or(3600), 1, 86'400);
        return Token{Secret(answer.body["access_token"].text().toUtf8()), now + Seconds(life)};
    }

    HttpRequest request(const Call& call, const Token& token) const override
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
            request.headers.push_back({"Authorization", "Bearer " + token.value.reveal()});
            break;
        case Type::Basic:
            request.headers.push_back(basic(m_login.user.toUtf8(), key));
            break;
        case Type::ApiKey:
            if (m_login.query.isEmpty())
                request.headers.push_back({m_login.header.toLatin1(), key});
            else if (!QUrlQuery(request.address).hasQueryItem(m_login.query))
                request.query.push_back({m_login.query, QString::fromUtf8(key)});
        }
        return request;
    }

private:
    Header basic(const QByteArray& user, const QByteArray& password) const
    {
        const QByteArray credentials = QByteArray(user + ':' + password).toBase64();
        hide(credentials);
        return {"Authorization", "Basic " + credentials};
    }

    RestLogin m_login = RestLogin::of(connection());
};

} // namespace

std::unique_ptr<Dialect> restDialect(const Connection& connection, const Secret& secret, Redactor& redactor)
{
    return std::make_unique<RestDialect>(connection, secret, redactor);
}

} // namespace tidemark
