#include "core/connectors/recipe/recipe_dialect.h"

#include "core/project/connection/ledger_choice.h"
#include "core/project/recipe/recipe.h"

namespace tidemark {
namespace {

/// Does what the connection's recipe says.
class RecipeDialect final : public Dialect {
public:
    RecipeDialect(const Connection& connection, const Secret& secret, Redactor& redactor)
        : Dialect(connection, secret, redactor), m_recipe(*connection.type->recipe), m_zone(connection.zone()),
          m_secretParts(m_recipe.names.split(QString::fromUtf8(secret.reveal())))
    {
        for (const QString& part : m_secretParts.value_or(QStringList()))
            hide(part.toUtf8());
        for (const Setting& setting : connection.type->settings)
            m_settings.set(setting.key, setting.valueIn(connection.settings));
    }

    bool usesToken() const override { return m_recipe.token.has_value(); }
    bool spendsRefreshTokens() const override { return m_recipe.token && m_recipe.token->refresh; }
    QByteArray tokenOwner() const override
    {
        return spendsRefreshTokens() ? ownerOfGrant(ledgerText(connection())) : Dialect::tokenOwner();
    }
    std::span<const ReplyRule> replyRules() const override { return m_recipe.replies; }

    Attempt<Token> signIn(const Exchange& exchange, Timestamp now) const override
    {
        return askForToken(m_recipe.token->signIn, exchange, now, {});
    }

    Attempt<Token> refresh(const Exchange& exchange, Timestamp now, const Secret& refreshToken) const override
    {
        return askForToken(m_recipe.token->refresh.value_or(m_recipe.token->signIn), exchange, now, refreshToken);
    }

    Result<HttpRequest> request(const Call& call, const Token& token, Timestamp now) const override
    {
        const QByteArray ofRead = call.endpoint.method == Method::Post ? "POST" : "GET";
        Payload payload{call.write ? call.write->method : ofRead, call.endpoint.path,
                        call.write ? call.write->body : call.endpoint.params, call.query, call.headers};
        if (!call.link.isEmpty()) {
            const QString link = call.link.toString(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::FullyEncoded);
            const QString base = connection().baseUrl.path(QUrl::FullyEncoded);
            payload = {payload.method,
                       link.startsWith(base + u'/') ? link.mid(base.size()) : link,
                       payload.method == "GET" ? Json() : payload.params,
                       {},
                       call.headers};
        }
        TM_TRY(const Scope scope, scopeAt(now));
        TM_TRY(HttpRequest request,
               toHttp(m_recipe.requestFor(payload, with(scope, variables::token, textOf(token.value)))));
        request.isWrite = call.write.has_value();
        return request;
    }

private:
    static QString textOf(const Secret& secret) { return QString::fromUtf8(secret.reveal()); }

    Result<Scope> scopeAt(Timestamp now) const
    {
        return m_secretParts.map(
            [&](const QStringList& parts) { return m_recipe.names.scope(m_zone, toInstant(now), m_settings, parts); });
    }

    Result<HttpRequest> toHttp(const Result<SignedRequest>& made) const
    {
        if (!made) {
            const auto cleaned = [this](const QString& text) { return clean(text); };
            return invalid(Message::tr("The recipe %1 cannot write this request: %2")
                               .arg(connection().type->name, made.error().what.withArguments(cleaned)));
        }
        const OpenRequest& open = made->request;
        HttpRequest request{open.method, addressOf(open.path), open.query, {}, open.body()};
        OpenRequest usual{.headers = {{"Accept", "application/json"}}};
        if (open.form || !open.json.isNull())
            usual.headers.push_back({"Content-Type", open.form ? "application/x-www-form-urlencoded; charset=utf-8"
                                                               : "application/json; charset=utf-8"});
        for (const QueryItem& header : open.headers)
            TM_CHECK(usual.set(OpenRequest::Place::Headers, header.name, header.value));
        for (const QueryItem& header : usual.headers)
            request.headers.push_back({header.name.toLatin1(), header.value.toUtf8()});
        if (!made->traces.empty())
            request.signedText = made->traces.back().text;
        if (!isSameOrigin(request.address, connection().baseUrl))
            return invalid(Message::tr("The path %1 leads away from the connection's address.").arg(clean(open.path)));
        return request;
    }

    Attempt<Token> askForToken(const TokenRequest& call, const Exchange& exchange, Timestamp now,
                               const Secret& refreshToken) const
    {
        const TokenRules& rules = *m_recipe.token;
        const Message advice = Message::tr("Check the connection's settings and its secret.");
        TM_TRY(const Scope scope, scopeAt(now));
        TM_TRY(const HttpRequest request,
               toHttp(m_recipe.requestFor(call, with(scope, variables::refreshToken, textOf(refreshToken)))));
        TM_TRY(const Answer answer, blamingCredentials(exchange(request), advice));

        const QString value = valueIn(answer, rules.value).text();
        if (const std::optional<Condition>& ok = m_recipe.okWhen; value.isEmpty() && ok && !ok->holdsFor(answer.body))
            return fail(refused(Error::Kind::Auth, ok->field.text() + " = " + ok->field.in(answer.body).toUtf8(),
                                wordsOf(answer), advice));
        if (value.isEmpty())
            return fail(
                refused(Error::Kind::Auth, Message::tr("no token at \"%1\"").arg(rules.value.text()), wordsOf(answer),
                        Message::tr("Check the connection's settings and its secret, and token.value in the recipe.")));
        return Token{.value = Secret(value.toUtf8()),
                     .expires = now + lifeIn(rules.life.in(answer.body), rules.usualLife),
                     .refresh =
                         Secret(rules.refresh ? rules.refreshValue.in(answer.body).text().toUtf8() : QByteArray())};
    }

    const Recipe& m_recipe;
    QTimeZone m_zone;
    Result<QStringList> m_secretParts;
    Json m_settings = Json::object();
};

} // namespace

std::unique_ptr<Dialect> recipeDialect(const Connection& connection, const Secret& secret, Redactor& redactor)
{
    return std::make_unique<RecipeDialect>(connection, secret, redactor);
}

} // namespace tidemark
