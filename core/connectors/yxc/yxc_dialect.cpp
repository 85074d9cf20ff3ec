#include "core/connectors/yxc/yxc_dialect.h"

#include "core/connectors/kingdee/gateway.h"
#include "core/connectors/yxc/yxc_crypto.h"

namespace tidemark {
namespace {

using Kind = Error::Kind;
using Remedy = Refusal::Remedy;

/// Kingdee YXC (金蝶云星辰): every request is signed, and business calls carry a token that takes two steps to get.
class YxcDialect final : public Dialect {
public:
    using Dialect::Dialect;

    Attempt<Token> signIn(const Exchange& exchange, Timestamp now) const override
    {
        // The app's secret changes daily, so it is asked for before every token.
        TM_TRY(const Json grant, m_login.appKey.isEmpty() ? findGrant(exchange) : fixedGrant());
        const QString appKey = grant["appKey"].text();
        const QByteArray proof = yxc::appSignature(appKey, Secret(grant["appSecret"].text().toUtf8()));
        hide(proof);
        Attempt<Answer> attempt =
            exchange(plainRequest({{Method::Get, "/jdyconnector/app_management/kingdee_auth_token",
                                    Json::object({{"app_key", appKey}, {"app_signature", QString(proof)}})}}));
        if (!m_login.appKey.isEmpty())
            attempt = blamingCredentials(std::move(attempt), Message::tr("Check the app key and the app secret."));
        TM_TRY(const Answer answer, std::move(attempt));
        const std::optional<qint64> expires = answer.body["data"]["expires"].toInteger();
        const Timestamp stated = fromEpochMillis(expires.value_or(0));
        return Token{Secret(answer.body["data"]["app-token"].text().toUtf8()),
                     stated > now ? std::min(stated, now + 24h) : now + 24h, grant["accountName"].text(),
                     grant["domain"].text()};
    }

    Result<HttpRequest> request(const Call& call, const Token& token, Timestamp /*now*/) const override
    {
        HttpRequest request = plainRequest(call);
        request.headers.push_back({"app-token", token.value.reveal()});
        request.headers.push_back({"X-GW-Router-Addr", token.route.toUtf8()});
        return request;
    }

    void sign(HttpRequest& request, Timestamp now) const override
    {
        if (std::ranges::count(request.headers, "Content-Type", &Header::name) == 0)
            request.headers.push_back({"Content-Type", "application/json"});
        kingdee::sign(request, m_login.clientId, secrets().client, now);
    }

    std::optional<Refusal> classifyReply(const Answer& answer) const override
    {
        const int status = answer.reply.status;
        const bool hasErrcode = answer.body.find("errcode");
        const Json& code = answer.body[hasErrcode ? "errcode" : "code"];
        if (code.isNull() || code.text() == u"0" || (!hasErrcode && code.text() == u"200"))
            return Dialect::classifyReply(answer);

        kingdee::CodeMeaning meaning{
            Kind::Rejected, Remedy::None,
            Message::tr("Look up the code in Kingdee's documentation, or ask the ledger's administrator.")};
        if (const std::optional<kingdee::CodeMeaning> known = kingdee::meaningOf(code.toInteger().value_or(0)))
            meaning = *known;
        else if (status == 400) // Qt resends by itself when a connection drops, and the gateway refuses the repeat.
            meaning.remedy = Remedy::SignAgain;
        else if (const std::optional<Refusal> general = status == 519 ? std::nullopt : Dialect::classifyReply(answer))
            meaning = {general->error.kind, general->remedy, general->error.advice};
        return Refusal(refused(meaning.kind, code.text(), wordsOf(answer), meaning.advice), meaning.remedy);
    }

    int decrypt(Row& row, const QStringList& fields) const override
    {
        const Secret key = secrets().client;
        yxc::Decrypted clear;
        clear.add(parseStoredJson(row.payload), "source", fields, key);
        clear.add(parseStoredJson(row.detail.value_or(QByteArray())), "detail", fields, key);
        row.decrypted = clear.values.members().empty() ? QByteArray() : clear.values.toUtf8();
        return clear.failures;
    }

private:
    yxc::Secrets secrets() const { return yxc::Secrets::of(m_login, secret()); }

    Attempt<Json> fixedGrant() const
    {
        const yxc::Secrets both = secrets();
        if (both.app.isEmpty()) {
            return fail(Kind::Auth, Message::tr("\"%1\" has an app key but no app secret.").arg(connection().name),
                        Message::tr("Its secret must be the client secret, a colon and the app secret."));
        }
        hide(both.client.reveal());
        hide(both.app.reveal());
        return Json::object({{"appKey", m_login.appKey},
                             {"appSecret", QString::fromUtf8(both.app.reveal())},
                             {"domain", m_login.domain.isEmpty() ? YxcLogin::usualDomain : m_login.domain}});
    }

    Attempt<Json> findGrant(const Exchange& exchange) const
    {
        const Message advice = Message::tr("Check the instance ID, and that the ledger has authorised this app.");
        HttpRequest request = plainRequest({{Method::Post, "/jdyconnector/app_management/push_app_authorize"}});
        request.query = {{"outerInstanceId", m_login.instanceId}};
        TM_TRY(const Answer answer, blamingCredentials(exchange(request), advice));
        for (const Json& grant : answer.body["data"].items())
            hide(grant["appSecret"].text().toUtf8());
        for (const Json& grant : answer.body["data"].items()) {
            if (grant["outerInstanceId"].text() == m_login.instanceId && grant["status"].text() == u"1")
                return grant;
        }
        return fail(Kind::Auth,
                    Message::tr("Kingdee has no active authorisation for the instance %1.").arg(m_login.instanceId),
                    advice);
    }

    YxcLogin m_login = YxcLogin::of(connection());
};

} // namespace

std::unique_ptr<Dialect> yxcDialect(const Connection& connection, const Secret& secret, Redactor& redactor)
{
    return std::make_unique<YxcDialect>(connection, secret, redactor);
}

} // namespace tidemark
