#include "core/demo/sandbox/galaxy/api.h"

#include "core/base/json_parser.h"
#include "core/demo/sandbox/galaxy/filter.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>

namespace tidemark::sandbox::galaxy {
namespace {

constexpr qint64 largestPage = 2000;

enum class MessageCode { General = 0, SessionLost = 1 };

/// What ExecuteBillQuery asks for.
struct Query {
    const Form* form = nullptr;
    QStringList fields;
    Filter filter;
    qint64 startRow = 0;
    qint64 limit = largestPage;
};

bool calls(const Request& request, const char* operation)
{
    const QString path = QString("/k3cloud/Kingdee.BOS.WebApi.ServicesStub.%1.common.kdsvc").arg(operation);
    return request.method == u"POST" && request.path.compare(path, Qt::CaseInsensitive) == 0;
}

Reply plainError(int status, const char* message)
{
    return {.status = status,
            .body = QByteArray("response_error: ") + message,
            .headers = {{"Content-Type", "text/plain; charset=utf-8"}}};
}

/// Galaxy puts an error where the first row's first column would be.
Reply queryError(const QString& message, MessageCode code = MessageCode::General)
{
    const Json status = Json::object({
        {"ErrorCode", 500},
        {"IsSuccess", false},
        {"Errors", Json::array({Json::object({{"FieldName", Json()}, {"Message", message}})})},
        {"MsgCode", static_cast<int>(code)},
    });
    const Json cell = Json::object({{"Result", Json::object({{"ResponseStatus", status}})}});
    return Reply::json(Json::array({Json::array({cell})}));
}

QString sessionOf(const Request& request)
{
    static const QRegularExpression cookie(R"((?:^|;\s*)kdservice-sessionid=([^;]*))");
    return cookie.match(request.header("Cookie")).captured(1);
}

Parsed<Query> readQuery(const Json& data)
{
    const QString formId = data["FormId"].text();
    const auto form = std::ranges::find_if(
        forms(), [&](const Form& known) { return known.id.compare(formId, Qt::CaseInsensitive) == 0; });
    if (form == forms().end())
        return tl::unexpected(QString("没有标识为 %1 的业务对象").arg(formId));

    Query query{.form = &*form, .startRow = std::max<qint64>(0, data["StartRow"].toInteger().value_or(0))};
    if (const qint64 limit = data["Limit"].toInteger().value_or(0); limit > 0)
        query.limit = std::min(limit, largestPage);
    for (const QString& name : data["FieldKeys"].text().split(u',')) {
        const std::optional<QString> field = form->field(name);
        if (!field)
            return unknownField(name);
        query.fields.append(*field);
    }

    const QString key = form->shape.idField;
    if (!QStringList{"", key, key + " ASC"}.contains(data["OrderString"].text().simplified(), Qt::CaseInsensitive))
        return tl::unexpected(QString("沙箱只支持按 %1 升序排序").arg(key));

    return Filter::parse(data["FilterString"].text(), *form).map([&](const Filter& filter) {
        query.filter = filter;
        return query;
    });
}

} // namespace

Api::Api(const Options& options, Ledger& ledger, Conditions& conditions)
    : m_ledger(ledger), m_conditions(conditions), m_secret(secretFor(System::Galaxy, options.seed))
{
}

Reply Api::handle(const Request& request)
{
    static const Refusals refusals{.throttled = plainError(429, "请求过于频繁"),
                                   .gatewayError = plainError(503, "服务暂时不可用")};
    const Json body = parseJson(request.body).value_or(Json());
    if (calls(request, "AuthService.LoginBySign"))
        return login(body["parameters"]);
    if (!calls(request, "DynamicFormService.ExecuteBillQuery"))
        return plainError(404, "服务不存在");
    if (!m_sessions.accepts(sessionOf(request), m_conditions.has(Fault::ExpiringTokens)))
        return queryError("会话已失效，请重新登录", MessageCode::SessionLost);
    return m_conditions.serve(request, refusals, [&] { return answerQuery(body["data"]); });
}

Reply Api::login(const Json& parameters)
{
    const auto given = [&](std::size_t index) {
        return index < parameters.items().size() ? parameters.items()[index].text().toUtf8() : QByteArray();
    };
    QByteArrayList parts{account::galaxyAccountId, account::galaxyUser, account::galaxyAppId, m_secret.reveal(),
                         given(3)};
    std::ranges::sort(parts);
    const QByteArray signature = QCryptographicHash::hash(parts.join(), QCryptographicHash::Sha256).toHex();
    if (given(0) != account::galaxyAccountId || given(1) != account::galaxyUser || given(2) != account::galaxyAppId ||
        given(4).toLower() != signature)
        return Reply::json(Json::object({{"LoginResultType", 0}, {"Message", "登录失败：账套、用户、应用或签名有误"}}));

    const QString session = m_sessions.issue();
    Reply reply = Reply::json(Json::object({
        {"LoginResultType", 1},
        {"Message", Json()},
        {"KDSVCSessionId", session},
        {"Context", Json::object({{"DataCenterName", "沙箱演示数据中心"}})},
    }));
    reply.headers.insert("Set-Cookie", QString("kdservice-sessionid=%1; path=/; HttpOnly").arg(session));
    return reply;
}

Reply Api::answerQuery(const Json& data)
{
    if (m_conditions.has(Fault::Outage))
        return queryError(Conditions::outageText);
    const Parsed<Query> query = readQuery(data);
    if (!query)
        return queryError(query.error());

    Table& table = m_ledger.table(System::Galaxy, query->form->shape.name);
    const Filter& filter = query->filter;
    const qint64 limit = m_conditions.pageSize(query->limit);
    // Where the table cannot apply the whole filter, rows are skipped only after they have been tested.
    qint64 toSkip = filter.rest.empty() ? 0 : query->startRow;
    Slice slice{.offset = query->startRow - toSkip, .limit = limit, .afterId = filter.afterId};
    Json rows = Json::array();
    do {
        const Page page = m_conditions.list(table, filter.selection, slice);
        for (const QByteArray& text : page.rows) {
            const Json row = parseStoredJson(text);
            const bool passes =
                std::ranges::all_of(filter.rest, [&](const Comparison& test) { return test.passes(row); });
            if (passes && --toSkip < 0 && std::ssize(rows.items()) < limit)
                rows.append(Json::arrayOf(query->fields, [&](const QString& field) { return row[field]; }));
        }
        slice = {.limit = largestPage, .afterId = page.continuesAfter};
    } while (slice.afterId && std::ssize(rows.items()) < limit);
    return Reply::json(rows);
}

} // namespace tidemark::sandbox::galaxy
