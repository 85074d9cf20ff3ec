#include "core/connectors/api/dialect.h"

#include "core/base/crypto.h"
#include "core/base/log.h"
#include "core/connectors/api/reply_sign.h"
#include "core/connectors/api/write_reply.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

using Kind = Error::Kind;
constexpr qsizetype longestQuote = 300;

void addToQuery(std::vector<QueryItem>& query, const QString& name, const Json& value)
{
    if (value.isArray()) {
        for (const Json& item : value.items())
            addToQuery(query, name, item);
    } else if (!value.isNull()) {
        query.push_back({name, value.plainText()});
    }
}

void setBody(HttpRequest& request, const Json& body, const Json& ownHeaders)
{
    if (!sendsForm(ownHeaders) || !body.isObject()) {
        request.headers.push_back({"Content-Type", "application/json"});
        request.body = body.toUtf8();
        return;
    }
    // A null goes as an empty value, so that it clears its field. A list of rows goes as its JSON.
    std::vector<QueryItem> form;
    for (const Json::Member& field : body.members()) {
        if (field.value.isNull() || std::ranges::any_of(field.value.items(), &Json::isObject))
            form.push_back({field.key, field.value.plainText()});
        else
            addToQuery(form, field.key, field.value);
    }
    request.body = encodeQuery(form);
}

QStringList messagesIn(const Json& body)
{
    static const QStringList keys{"description", "description_cn",    "message", "msg",      "errmsg",
                                  "error",       "error_description", "detail",  "errormsg", "errormessage"};
    QStringList words;
    for (const Json::Member& member : body.members()) {
        if (!keys.contains(member.key, Qt::CaseInsensitive))
            continue;
        if (member.value.isString() && !member.value.text().isEmpty())
            words.append(member.value.text());
        words += messagesIn(member.value);
    }
    words.removeDuplicates();
    return words;
}

} // namespace

Dialect::Dialect(Connection connection, Secret secret, Redactor& redactor)
    : m_connection(std::move(connection)), m_secret(std::move(secret)), m_redactor(redactor)
{
    m_redactor.hide(m_secret);
}

QUrl Dialect::addressOf(const QString& path) const
{
    // An address that was typed as https://host/ keeps that slash.
    const QString base = m_connection.baseUrl.toString();
    return {base.endsWith(u'/') && !path.isEmpty() ? base.chopped(1) + path : base + path};
}

HttpRequest Dialect::plainRequest(const Call& call) const
{
    HttpRequest request;
    request.address = call.link.isEmpty() ? addressOf(call.endpoint.path) : call.link;
    request.headers = {{"Accept", "application/json"}};
    if (call.write) {
        request.method = call.write->method;
        request.isWrite = true;
        if (!call.write->body.isNull())
            setBody(request, call.write->body, call.headers);
    } else if (call.endpoint.method == Method::Post) {
        request.method = "POST";
        setBody(request, call.endpoint.params, call.headers);
    } else if (call.link.isEmpty()) {
        for (const Json::Member& param : call.endpoint.params.members())
            addToQuery(request.query, param.key, param.value);
    }
    for (const Json::Member& param : call.link.isEmpty() ? call.query.members() : std::vector<Json::Member>())
        addToQuery(request.query, param.key, param.value);
    for (const Json::Member& header : call.headers.members())
        request.headers.push_back({header.key.toLatin1(), header.value.text().toUtf8()});
    return request;
}

QString Dialect::wordsOf(const Answer& answer) const
{
    static const QRegularExpression tag("<[^<>]*>");
    QString words = messagesIn(answer.body).join(" / ");
    // A body that came with 200 is not quoted whole: it may be a sign-in's, with secrets not yet known.
    if (words.isEmpty() && answer.reply.status >= 300)
        words = m_redactor.clean(QString::fromUtf8(answer.reply.body.left(65'536)), 65'536).replace(tag, " ");
    return m_redactor.clean(words, longestQuote).simplified();
}

QString Dialect::clean(const QString& text) const
{
    return m_redactor.clean(text, longestQuote);
}

Error Dialect::refused(Kind kind, const Message& code, const QString& words, const Message& advice) const
{
    const Message cleanCode = code.withArguments([this](const QString& text) { return clean(text); });
    // Such as 4008, HTTP 401 and code = 77. Anything else may quote a record.
    static const QRegularExpression number(R"(\A([A-Za-z_.]+( = | ))?"?-?\d{1,10}"?\z)");
    const QString shown = cleanCode.text();
    qCInfo(callLog).noquote() << m_connection.name << "refused a request with the code"
                              << (shown.contains(number) ? shown : "…");
    return {kind,
            words.isEmpty()
                ? Message::tr("\"%1\" refused the request (%2).").arg(m_connection.name, cleanCode)
                : Message::tr("\"%1\" refused the request (%2): %3").arg(m_connection.name, cleanCode, clean(words)),
            advice};
}

Attempt<Answer> Dialect::blamingCredentials(Attempt<Answer> attempt, const Message& advice)
{
    if (!attempt && attempt.error().error.kind == Kind::Rejected)
        attempt.error().error = {Kind::Auth, attempt.error().error.what, advice};
    return attempt;
}

QByteArray Dialect::ownerOfGrant(const QString& issuer) const
{
    return hmacSha256(m_secret, issuer.toUtf8());
}

Seconds Dialect::lifeIn(const Json& stated, Seconds usual)
{
    return std::clamp<Seconds>(Seconds(stated.toInteger().value_or(usual.count())), 1s, std::max<Seconds>(usual, 24h));
}

std::optional<Refusal> Dialect::classifyReply(const Answer& answer) const
{
    const int status = answer.reply.status;
    const auto refusal = [&](Kind kind, const Message& advice) {
        return refused(kind, "HTTP " + QString::number(status), wordsOf(answer), advice);
    };
    if (status == 429)
        return refusal(Kind::RateLimited, Message::tr("Lower the connection's calls per minute."));
    if (status == 408 || (status >= 500 && status != 501))
        return refusal(Kind::Transient, Message::tr("The server has a problem. Try again later."));
    if (status == 401)
        return Refusal(refusal(Kind::Auth, Message::tr("Check the connection's secret.")), Refusal::Remedy::NewToken);
    if (status == 403)
        return Refusal(refusal(Kind::Auth, Message::tr("Check the secret, and that it is allowed to use this API.")),
                       Refusal::Remedy::NewToken);
    if (status == 404 || status == 405)
        return refusal(Kind::Rejected, Message::tr("Check the connection's address, and the path and method."));
    if (status < 200 || status >= 300)
        return refusal(Kind::Rejected, Message::tr("Check the strategy's parameters."));
    if (!answer.malformed.isEmpty() && answer.reply.body.trimmed().endsWith('}') && !answer.reply.body.isValidUtf8()) {
        return Error{Kind::BadData,
                     Message::tr("The response from \"%1\" is not valid in UTF-8 or in a charset that it declares.")
                         .arg(m_connection.name),
                     Message::tr("The API must declare its charset in Content-Type, such as charset=GBK.")};
    }
    if (!answer.malformed.isEmpty()) {
        return Error{Kind::Transient,
                     Message::tr("The response from \"%1\" is truncated or is not JSON (%2).")
                         .arg(m_connection.name, answer.malformed),
                     Message::tr("Check that the address and path point to the API, not to a web page.")};
    }
    return std::nullopt;
}

Receipt Dialect::classifyWriteReply(const HttpTarget& target, DeliveryBatch batch, const Answer& answer) const
{
    return readWriteReply(target, *this, std::move(batch), answer);
}

std::optional<Refusal> Dialect::classifyTokenOfWrite(const Answer& answer) const
{
    if (!usesToken() || answer.reply.status >= 500)
        return std::nullopt;
    const QString words = wordsOf(answer);
    if (answer.reply.status != 403 &&
        (!blamesToken(words) || ReplySign::of(answer.body, {}, {}).kind == ReplySign::Kind::None))
        return std::nullopt;
    return Refusal(refused(Kind::Auth, "HTTP " + QString::number(answer.reply.status), words, {}),
                   Refusal::Remedy::NewToken);
}

bool Dialect::blamesToken(const QString& words)
{
    static const QRegularExpression blame("(?i)(token|令牌|登录|会话).{0,20}(expired|invalid|not "
                                          "valid|过期|失效|无效)|(invalid|expired|无效|不合法).{0,20}(token|令牌)");
    return words.contains(blame);
}

} // namespace tidemark
