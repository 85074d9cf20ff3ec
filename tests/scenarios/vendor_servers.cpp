#include "tests/scenarios/vendor_servers.h"

#include "core/demo/sandbox/shape.h"
#include "tests/support/json_text.h"

#include <QCryptographicHash>
#include <QDateTime>

namespace tidemark::test {
namespace {

using sandbox::Reply;
using sandbox::Request;
using Values = QMap<QString, QString>;

const QString vendorSecret = "Zx81Kq55Wm20Ab";
const QString vendorSalt = "9d0e4477c1";

QString md5Of(const QString& text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Md5).toHex();
}

QString pairsOf(Values values)
{
    values.remove("sign");
    QString text;
    for (const auto& [name, value] : values.asKeyValueRange())
        text += name + value;
    return text;
}

bool isNow(qint64 epochSeconds)
{
    return std::abs(QDateTime::currentSecsSinceEpoch() - epochSeconds) < 120;
}

Values formOf(const Request& request)
{
    return request.header("Content-Type").contains(u"x-www-form-urlencoded") ? sandbox::decodeForm(request.body)
                                                                             : Values();
}

Json jsonIn(const QString& text)
{
    return parseJson(text.toUtf8()).value_or(Json());
}

Json withValues(Json params, const Values& values)
{
    for (const auto& [name, value] : values.asKeyValueRange())
        params.set(name, value);
    return params;
}

} // namespace

VendorServer::VendorServer(QString recipe)
    : m_recipe(std::move(recipe)), m_server([this](const Request& request) { return answer(request); })
{
    must(m_server.listen(0));
}

QByteArray VendorServer::secret() const
{
    return (m_recipe == u"wangdian_flagship" ? vendorSecret + u':' + vendorSalt : vendorSecret).toUtf8();
}

Json VendorServer::connection() const
{
    Json connection = Json::object({{"type", m_recipe},
                                    {"base_url", m_server.url()},
                                    {"calls_per_minute", 1'000'000},
                                    {"calls_per_second", 0},
                                    {m_recipe == u"feishu" ? "app_id" : "app_key", appKey}});
    if (m_recipe.startsWith(u"wangdian"))
        connection.set("sid", account);
    return connection;
}

Json VendorServer::success(const Json& members) const
{
    const char* sign = m_recipe == u"wangdian_flagship" ? "{'status': 0}"
                       : m_recipe == u"jackyun"  ? "{'code': 200, 'msg': '操作成功', 'subCode': '0030000004'}"
                       : m_recipe == u"dingtalk" ? "{'success': true}"
                                                 : "{'code': 0}";
    return jsonFrom(sign).merged(members);
}

void VendorServer::expireToken()
{
    const std::lock_guard lock(m_mutex);
    ++m_tokenSerial;
}

Reply VendorServer::answer(const Request& request)
{
    static const QMap<QString, Reply (VendorServer::*)(const Request&)> vendors{
        {"jushuitan", &VendorServer::asJushuitan},        {"wangdian", &VendorServer::asWangdian},
        {"wangdian_flagship", &VendorServer::asFlagship}, {"jackyun", &VendorServer::asJackyun},
        {"dingtalk", &VendorServer::asDingtalk},          {"feishu", &VendorServer::asFeishu}};
    const std::lock_guard lock(m_mutex);
    return (this->*vendors[m_recipe])(request);
}

Reply VendorServer::asJushuitan(const Request& request)
{
    const Values form = formOf(request);
    if (form["app_key"] != appKey || form["sign"] != md5Of(vendorSecret + pairsOf(form)) ||
        !isNow(form["timestamp"].toLongLong()))
        return Reply::json(jsonFrom("{'code': 120, 'msg': '验证失败!无效签名'}"));
    if (request.path.endsWith(u"/getInitToken") ? form["code"].size() == 6 : form["refresh_token"] == u"r-77a0d3e2")
        return Reply::json(success(
            Json::object({{"data", Json::object({{"access_token", token()}, {"refresh_token", "r-77a0d3e2"}})}})));
    if (form["access_token"] != token() || form["version"] != u"2")
        return Reply::json(jsonFrom("{'code': 100, 'msg': 'Token 已超时!'}"));
    return serve({request.method, request.path, jsonIn(form["biz"])});
}

Reply VendorServer::asWangdian(const Request& request)
{
    Values form = formOf(request);
    const QString given = form.take("sign");
    QStringList parts;
    for (const auto& [name, value] : form.asKeyValueRange())
        parts.append(QString::asprintf("%02lld-", name.size()) + name + QString::asprintf(":%04lld-", value.size()) +
                     value);
    if (form["sid"] != account || form["appkey"] != appKey || given != md5Of(parts.join(u';') + vendorSecret) ||
        !isNow(form["timestamp"].toLongLong()))
        return Reply::json(jsonFrom("{'code': 2060, 'message': '签名不正确'}"));
    return serve({request.method, request.path, withValues(Json::object(), form)});
}

Reply VendorServer::asFlagship(const Request& request)
{
    Values values = request.query;
    values.insert("body", QString::fromUtf8(request.body));
    const Json arguments = jsonIn(values["body"]);
    if (request.path != u"/openapi" || values["sid"] != account || values["key"] != appKey ||
        values["salt"] != vendorSalt || values["sign"] != md5Of(vendorSecret + pairsOf(values) + vendorSecret) ||
        !arguments.isArray() || !isNow(values["timestamp"].toLongLong() + 1'325'347'200))
        return Reply::json(jsonFrom("{'status': 1, 'message': '验证失败'}"));
    return serve({request.method, values["method"],
                  values.contains("page_no") ? withValues(arguments.items().at(0), request.query) : arguments});
}

Reply VendorServer::asJackyun(const Request& request)
{
    const Values form = formOf(request);
    const std::optional<Timestamp> time = sandbox::parseChinaTime(form["timestamp"]);
    if (request.path != u"/open/openapi/do" || form["appkey"] != appKey || !time ||
        !isNow(epochSeconds(toInstant(*time))) ||
        form["sign"] != md5Of(QString(vendorSecret + pairsOf(form) + vendorSecret).toLower()))
        return Reply::json(jsonFrom("{'code': 0, 'msg': '签名错误', 'subCode': '0130020001'}"));
    return serve({request.method, form["method"], jsonIn(form["bizcontent"])});
}

Reply VendorServer::asDingtalk(const Request& request)
{
    const Json body = jsonIn(request.body);
    if (request.path == u"/v1.0/oauth2/accessToken") {
        return body["appKey"].text() == appKey && body["appSecret"].text() == vendorSecret
                   ? Reply::json(Json::object({{"accessToken", token()}, {"expireIn", 7200}}))
                   : Reply::json(
                         jsonFrom("{'code': 'invalidClientIdOrSecret', 'message': '无效的clientId或者clientSecret'}"),
                         400);
    }
    if (request.header("x-acs-dingtalk-access-token") != token())
        return Reply::json(jsonFrom("{'code': 'InvalidAuthentication', 'message': '不合法的access_token'}"), 400);
    return serve({request.method, request.path, withValues(body.isNull() ? Json::object() : body, request.query)});
}

Reply VendorServer::asFeishu(const Request& request)
{
    const Json body = jsonIn(request.body);
    if (request.path == u"/open-apis/auth/v3/tenant_access_token/internal") {
        return Reply::json(body["app_id"].text() == appKey && body["app_secret"].text() == vendorSecret
                               ? success(Json::object({{"tenant_access_token", token()}, {"expire", 7200}}))
                               : jsonFrom("{'code': 10015, 'msg': 'wrong app secret'}"));
    }
    if (request.header("Authorization") != "Bearer " + token())
        return Reply::json(jsonFrom("{'code': 99991663, 'msg': 'Invalid access token for authorization.'}"), 400);
    if (body.find("page_size"))
        return Reply::json(jsonFrom("{'code': 1254001, 'msg': 'WrongRequestBody'}"), 400);
    return serve({request.method, request.path, withValues(body, request.query)});
}

} // namespace tidemark::test
