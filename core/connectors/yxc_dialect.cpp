#include "core/connectors/dialect.h"
#include "core/connectors/yxc_crypto.h"

#include <QRandomGenerator>

namespace tidemark {
namespace {

using Kind = Error::Kind;
using Remedy = Refusal::Remedy;

struct Meaning {
    Kind kind;
    Remedy remedy;
    Message advice;
};

std::optional<Meaning> meaningOf(qint64 code)
{
    if (code == 4003)
        return Meaning{Kind::Auth, Remedy::None, Message::tr("Check the connection's client ID.")};
    if (code == 4006)
        return Meaning{Kind::Auth, Remedy::SignAgain, Message::tr("Set this machine's clock right.")};
    if (code >= 4001 && code <= 4008)
        return Meaning{Kind::Auth, Remedy::None, Message::tr("Check the connection's client secret.")};
    if (code == 401 || (code >= 4009 && code <= 4011) || code == 1020002008)
        return Meaning{Kind::Auth, Remedy::NewToken, Message::tr("Check that the ledger still authorises this app.")};
    if (code == 4012)
        return Meaning{Kind::Auth, Remedy::None,
                       Message::tr("Have this API granted to the app on Kingdee's open platform.")};
    if (code == 5001 || code == 5002)
        return Meaning{Kind::Rejected, Remedy::None, Message::tr("Check the strategy's path and method.")};
    if (code >= 5000 && code <= 5007)
        return Meaning{Kind::Transient, Remedy::None, Message::tr("The source is in trouble; try again later.")};
    if (code == 429)
        return Meaning{Kind::RateLimited, Remedy::None, Message::tr("Lower the connection's calls a minute.")};
    return std::nullopt;
}

/// Kingdee YXC (金蝶云星辰): every request is signed, and business calls carry a token that takes two steps to get.
class YxcDialect final : public Dialect {
public:
    using Dialect::Dialect;

    Attempt<Token> signIn(const Exchange& exchange, Timestamp now) const override
    {
        // The app's secret changes daily, so it is asked for before every token.
        TM_TRY(const Json grant, findGrant(exchange));
        const QString appKey = grant["appKey"].text();
        const QByteArray proof = yxc::appSignature(appKey, Secret(grant["appSecret"].text().toUtf8()));
        hide(proof);
        TM_TRY(const Answer answer,
               exchange(plainRequest({{Method::Get, "/jdyconnector/app_management/kingdee_auth_token",
                                       Json::object({{"app_key", appKey}, {"app_signature", QString(proof)}})}})));
        const std::optional<qint64> expires = answer.body["data"]["expires"].toInteger();
        const Timestamp stated = fromEpochMillis(expires.value_or(0));
        return Token{Secret(answer.body["data"]["app-token"].text().toUtf8()),
                     stated > now ? std::min(stated, now + 24h) : now + 24h, grant["accountName"].text(),
                     grant["domain"].text()};
    }

    HttpRequest request(const Call& call, const Token& token) const override
    {
        HttpRequest request = plainRequest(call);
        request.headers.push_back({"app-token", token.value.reveal()});
        request.headers.push_back({"X-GW-Router-Addr", token.route.toUtf8()});
        return request;
    }

    void sign(HttpRequest& request, Timestamp now) const override
    {
        const QByteArray timestamp = QByteArray::number(epochMillis(now));
        const QByteArray nonce =
            QByteArray::number(QRandomGenerator::global()->bounded(1, std::numeric_limits<int>::max()));
        request.headers.insert(request.headers.end(),
                               {{"Content-Type", "application/json"},
                                {"X-Api-ClientID", login().clientId.toUtf8()},
                                {"X-Api-Auth-Version", "2.0"},
                                {"X-Api-TimeStamp", timestamp},
                                {"X-Api-Nonce", nonce},
                                {"X-Api-SignHeaders", "X-Api-TimeStamp,X-Api-Nonce"},
                                {"X-Api-Signature", yxc::requestSignature(secret(), request, nonce, timestamp)}});
    }

    std::optional<Refusal> judge(const Answer& answer) const override
    {
        const int status = answer.reply.status;
        const bool hasErrcode = answer.body.find("errcode");
        const Json& code = answer.body[hasErrcode ? "errcode" : "code"];
        if (code.isNull() || code.text() == u"0" || (!hasErrcode && code.text() == u"200"))
            return Dialect::judge(answer);

        Meaning meaning{Kind::Rejected, Remedy::None,
                        Message::tr("Look the code up in Kingdee's documentation, or ask the ledger's administrator.")};
        if (const std::optional<Meaning> known = meaningOf(code.toInteger().value_or(0)))
            meaning = *known;
        else if (status == 400) // Qt resends by itself when a connection drops, and the gateway refuses the repeat.
            meaning.remedy = Remedy::SignAgain;
        else if (const std::optional<Refusal> general = status == 519 ? std::nullopt : Dialect::judge(answer))
            meaning = {general->error.kind, general->remedy, general->error.advice};
        return Refusal(refused(meaning.kind, code.text(), wordsOf(answer), meaning.advice), meaning.remedy);
    }

private:
    const YxcLogin& login() const { return std::get<YxcLogin>(connection().login); }

    Attempt<Json> findGrant(const Exchange& exchange) const
    {
        const Message advice = Message::tr("Check the instance ID, and that the ledger has authorised this app.");
        HttpRequest request = plainRequest({{Method::Post, "/jdyconnector/app_management/push_app_authorize"}});
        request.query = {{"outerInstanceId", login().instanceId}};
        TM_TRY(const Answer answer, blamingCredentials(exchange(request), advice));
        for (const Json& grant : answer.body["data"].items())
            hide(grant["appSecret"].text().toUtf8());
        for (const Json& grant : answer.body["data"].items()) {
            if (grant["outerInstanceId"].text() == login().instanceId && grant["status"].text() == u"1")
                return grant;
        }
        return fail(Kind::Auth,
                    Message::tr("Kingdee has no active authorisation for the instance %1.").arg(login().instanceId),
                    advice);
    }
};

} // namespace

std::unique_ptr<Dialect> yxcDialect(const Connection& connection, const Secret& secret, Redactor& redactor)
{
    return std::make_unique<YxcDialect>(connection, secret, redactor);
}

} // namespace tidemark
