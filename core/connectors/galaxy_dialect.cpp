#include "core/connectors/dialect.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

namespace tidemark {
namespace {

using Kind = Error::Kind;

/// FilterString is SQL, so a key from the data goes in as a literal.
QString sqlLiteral(const Json& value)
{
    return value.type() == Json::Type::Number ? value.text()
                                              : u'\'' + QString(value.text()).replace(u'\'', "''") + u'\'';
}

/// Kingdee Cloud Galaxy (金蝶云星空): a session in a cookie, queries with an SQL-like filter, and rows as arrays.
class GalaxyDialect final : public Dialect {
public:
    using Dialect::Dialect;

    Attempt<Token> signIn(const Exchange& exchange, Timestamp now) const override
    {
        constexpr int simplifiedChinese = 2052;
        const auto& login = std::get<GalaxyLogin>(connection().login);
        const qint64 seconds = epochSeconds(toInstant(now));
        QStringList parts{login.accountId, login.user, login.appId, QString::fromUtf8(secret().reveal()),
                          QString::number(seconds)};
        parts.sort();
        const QByteArray signature =
            QCryptographicHash::hash(parts.join("").toUtf8(), QCryptographicHash::Sha256).toHex();
        hide(signature);
        const Json parameters =
            Json::array({login.accountId, login.user, login.appId, seconds, QString(signature), simplifiedChinese});
        TM_TRY(const Answer answer,
               exchange(plainRequest(
                   {{Method::Post, "/k3cloud/Kingdee.BOS.WebApi.ServicesStub.AuthService.LoginBySign.common.kdsvc",
                     Json::object({{"parameters", parameters}})}})));
        if (const QString outcome = answer.body["LoginResultType"].text(); outcome != u"1") {
            return fail(refused(Kind::Auth, "LoginResultType " + outcome, wordsOf(answer),
                                Message::tr("Check the account ID, user, app ID and app secret.")));
        }
        static const QRegularExpression cookie(R"(kdservice-sessionid=([^;,\s]+))");
        const QString session = cookie.match(QString::fromLatin1(answer.reply.header("Set-Cookie"))).captured(1);
        return Token{Secret(session.toLatin1()), now + 20min, answer.body["Context"]["DataCenterName"].text()};
    }

    HttpRequest request(const Call& call, const Token& token) const override
    {
        Call wrapped = call;
        wrapped.endpoint.params = Json::object({{"data", call.endpoint.params}});
        HttpRequest request = plainRequest(wrapped);
        request.headers.push_back({"Cookie", "kdservice-sessionid=" + token.value.reveal()});
        return request;
    }

    std::optional<Refusal> judge(const Answer& answer) const override
    {
        const Message advice = Message::tr("Check the form, its fields and the filter, and the user's rights to them.");
        if (const QByteArray mark = "response_error:"; answer.reply.body.startsWith(mark))
            return refused(Kind::Rejected, "response_error", QString::fromUtf8(answer.reply.body.mid(mark.size())),
                           advice);

        const Json& firstRow = answer.items.empty() ? FieldPath("0").in(answer.body) : answer.items.front().picked;
        const Json& status =
            (answer.body.isObject() ? answer.body : FieldPath("0").in(firstRow))["Result"]["ResponseStatus"];
        if (status.isNull() || status["IsSuccess"].isTrue())
            return Dialect::judge(answer);

        QStringList words;
        for (const Json& error : status["Errors"].items())
            words.append(error["Message"].text());
        const QString code = "MsgCode " + status["MsgCode"].text();
        if (status["MsgCode"].text() == u"1") {
            return Refusal(
                refused(Kind::Auth, code, words.join(" / "), Message::tr("Check that the user may still sign in.")),
                Refusal::Remedy::NewToken);
        }
        return refused(Kind::Rejected, code, words.join(" / "), advice);
    }

    void shapeList(Call& call, const Source& source, const ListFilter& filter) const override
    {
        Json& params = call.endpoint.params;
        QStringList terms;
        if (const QString own = params["FilterString"].text().trimmed(); !own.isEmpty())
            terms.append(u'(' + own + u')');
        if (source.filtersOnModified && filter.bounds) {
            const QTimeZone zone(connection().timeZone.toUtf8());
            const auto literal = [&](Instant time) {
                return sqlLiteral(toDateTime(time, zone).toString(u"yyyy-MM-dd HH:mm:ss"));
            };
            terms.append(source.modified.text() + ">=" + literal(filter.bounds->from));
            terms.append(source.modified.text() + "<=" + literal(filter.bounds->to));
        }
        if (!filter.afterKey.isNull())
            terms.append(source.id.text() + u'>' + sqlLiteral(filter.afterKey));
        params.set("FilterString", terms.join(" and "));
        if (source.paging.style == Paging::Style::Key || params["OrderString"].text().isEmpty())
            params.set("OrderString", source.id.text() + " ASC");
        params.set("StartRow", filter.startRow);
        params.set("Limit", std::min(filter.size, mostRows));
        params.set("TopRowCount", 0);
    }

    Result<> shapeItems(const Call& call, std::vector<RawItem>& items) const override
    {
        const QStringList fields = call.endpoint.params["FieldKeys"].text().split(u',', Qt::SkipEmptyParts);
        for (RawItem& item : items) {
            if (std::ssize(item.picked.items()) != fields.size()) {
                return fail(Kind::BadData, Message::tr("A row has %1 values where FieldKeys names %2.")
                                               .arg(item.picked.items().size(), fields.size()));
            }
            Json row = Json::object();
            for (qsizetype i = 0; i < fields.size(); ++i)
                row.addMember(fields[i].trimmed(), item.picked.items()[i]);
            item = {row.toUtf8(), row};
        }
        return {};
    }

private:
    static constexpr int mostRows = 2000;
};

} // namespace

std::unique_ptr<Dialect> galaxyDialect(const Connection& connection, const Secret& secret, Redactor& redactor)
{
    return std::make_unique<GalaxyDialect>(connection, secret, redactor);
}

} // namespace tidemark
