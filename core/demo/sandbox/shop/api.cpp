#include "core/demo/sandbox/shop/api.h"

#include "core/base/json_parser.h"

#include <QCryptographicHash>

namespace tidemark::sandbox::shop {
namespace {

Reply refusal(int code, const QString& words)
{
    return Reply::json(Json::object({{"code", code}, {"msg", words}}));
}

} // namespace

Api::Api(const Options& options, Ledger& ledger, Conditions& conditions)
    : m_sales(ledger.table(System::Shop, "sales_out")), m_conditions(conditions),
      m_secret(secretFor(System::Shop, options.seed))
{
}

bool Api::isSigned(Form form) const
{
    const QString given = form.take("sign");
    QByteArray text = m_secret.reveal();
    for (const auto& [name, value] : form.asKeyValueRange())
        text += name.toUtf8() + value.toUtf8();
    const Seconds skew =
        std::chrono::abs(fromEpochSeconds(form["timestamp"].toLongLong()) - toInstant(m_conditions.now()));
    return form["app_key"] == account::shopAppKey && skew <= 10min &&
           given == QCryptographicHash::hash(text, QCryptographicHash::Md5).toHex();
}

Reply Api::handle(const Request& request)
{
    static const Refusals refusals{.throttled = refusal(199, "调用太频繁，请稍后再试"),
                                   .gatewayError = refusal(150, "内部异常")};
    const Form form = decodeForm(request.body);
    if (!isSigned(form))
        return refusal(120, "验证失败，无效签名");
    const bool refreshes = request.path == u"/openWeb/auth/refreshToken";
    if (refreshes && !m_refreshTokens.accepts(form["refresh_token"], false))
        return refusal(130, "refresh_token 无效");
    if (refreshes || request.path == u"/openWeb/auth/getInitToken") {
        const Json grant = Json::object({{"access_token", m_tokens.issue()},
                                         {"refresh_token", m_refreshTokens.issue()},
                                         {"expires_in", 30 * 86'400}});
        return Reply::json(Json::object({{"code", 0}, {"data", grant}}));
    }
    if (!m_tokens.accepts(form["access_token"], m_conditions.has(Fault::ExpiringTokens)))
        return refusal(100, "Token 已超时");
    if (request.path != u"/open/orders/out/simple/query")
        return refusal(190, "没有该接口的权限");
    return m_conditions.serve(request, refusals, [&] { return list(form); });
}

Reply Api::list(const Form& form)
{
    constexpr qint64 largestPage = 50;
    const Json biz = parseJson(form["biz"].toUtf8()).value_or(Json());
    const std::optional<Timestamp> from = parseChinaTime(biz["modified_begin"].text());
    const std::optional<Timestamp> to = parseChinaTime(biz["modified_end"].text());
    const qint64 asked = biz["page_size"].toInteger().value_or(30);
    const qint64 number = biz["page_index"].toInteger().value_or(1);
    if (m_conditions.has(Fault::Outage))
        return refusal(130, Conditions::outageText);
    if (!from || !to || *to - *from > 7 * 24h)
        return refusal(130, "修改起止时间必须同时存在，且间隔不能超过七天");
    if (asked < 1 || asked > largestPage || number < 1)
        return refusal(140, "分页参数不正确");

    const qint64 size = m_conditions.pageSize(asked);
    const Page page =
        m_conditions.list(m_sales, {.from = from, .to = to}, {.offset = (number - 1) * size, .limit = size});
    const Json data =
        Json::object({{"data_count", page.total}, {"has_next", number * size < page.total}, {"datas", Json::array()}});
    return {.body = withRows(Json::object({{"code", 0}, {"msg", "执行成功"}, {"data", data}}), page.rows)};
}

} // namespace tidemark::sandbox::shop
