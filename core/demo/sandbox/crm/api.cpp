#include "core/demo/sandbox/crm/api.h"

#include "core/demo/sandbox/crm/parameters.h"

#include <QUrl>

namespace tidemark::sandbox::crm {
namespace {

constexpr QStringView queryPath = u"/customer/query";
constexpr QStringView customersPath = u"/api/customers/";
constexpr qint64 defaultPageSize = 50;
constexpr qint64 largestPage = 500;

Reply items(const Page& page, Json envelope)
{
    envelope.set("items", Json::array());
    return {.body = withRows(envelope, page.rows)};
}

/// The address of `request` itself, moved on to the rows after `id`.
QString linkAfter(const Request& request, qint64 id)
{
    QMap<QString, QString> query = request.query;
    query.insert("cursor", cursorAfter(id));
    QStringList fields;
    for (const auto& [name, value] : query.asKeyValueRange())
        fields.append(QString::fromLatin1(QUrl::toPercentEncoding(name) + '=' + QUrl::toPercentEncoding(value)));
    return QString("http://%1%2?%3").arg(request.header("Host"), request.path, fields.join(u'&'));
}

} // namespace

Api::Api(const Options& options, Ledger& ledger, Conditions& conditions)
    : m_customers(ledger.table(System::Rest, "customer")), m_conditions(conditions), m_auth(options.seed, conditions)
{
}

Reply Api::handle(const Request& request)
{
    static const Refusals refusals{.throttled = error(429, "Too many requests."),
                                   .gatewayError = error(503, "The service is restarting.")};
    const bool isTokenCall = request.path == u"/oauth/token";
    const bool isQuery = request.path == queryPath;
    if (!isTokenCall && !isQuery && !request.path.startsWith(customersPath))
        return error(404, "There is no such endpoint.");
    if (request.method != (isTokenCall || isQuery ? "POST" : "GET"))
        return error(405, "The endpoint does not take this method.");
    if (isTokenCall)
        return m_auth.issueToken(request);
    if (!m_auth.accepts(request))
        return error(401, "The credentials are missing, wrong or expired.");
    return m_conditions.serve(request, refusals, [&] { return answer(request); });
}

Reply Api::answer(const Request& request)
{
    static const QMap<QString, Reply (Api::*)(const Request&)> lists{
        {queryPath.toString(), &Api::query},          {"/api/customers/by-page", &Api::byPage},
        {"/api/customers/by-offset", &Api::byOffset}, {"/api/customers/by-cursor", &Api::byCursor},
        {"/api/customers/by-link", &Api::byLink},     {"/api/customers/by-key", &Api::byKey},
    };
    if (const auto answerList = lists.value(request.path)) {
        if (m_conditions.has(Fault::Outage))
            return Reply::json(Json::object({{"code", 50301}, {"message", Conditions::outageText}}));
        return (this->*answerList)(request);
    }
    const std::optional<Json> customer = m_customers.detail(request.path.mid(customersPath.size()));
    return customer ? Reply::json(*customer) : error(404, "There is no such customer.");
}

Reply Api::query(const Request& request)
{
    Parameters parameters(request);
    const qint64 size = pageSize(parameters, "pageSize");
    const Page page = m_conditions.list(
        m_customers, {.from = parameters.time("gmtModifiedBegin"), .to = parameters.time("gmtModifiedEnd")},
        {.offset = parameters.count("pageIndex", 0).value_or(0) * size, .limit = size});
    const Json data = Json::object({{"total", page.total}, {"list", Json::array()}});
    const Json envelope = Json::object({{"code", 0}, {"message", "ok"}, {"data", data}});
    return parameters.checked({.body = withRows(envelope, page.rows)});
}

Reply Api::byPage(const Request& request)
{
    Parameters parameters(request);
    const qint64 size = pageSize(parameters, "per_page");
    const Page page = list(parameters, {.offset = (parameters.count("page", 1).value_or(1) - 1) * size, .limit = size});
    const bool withTotal = parameters.count("with_total", 0) != 0;
    return parameters.checked(items(page, withTotal ? Json::object({{"total", page.total}}) : Json()));
}

Reply Api::byOffset(const Request& request)
{
    Parameters parameters(request);
    const Page page =
        list(parameters, {.offset = parameters.count("offset", 0).value_or(0), .limit = pageSize(parameters, "limit")});
    return parameters.checked(items(page, Json::object({{"total", page.total}})));
}

Reply Api::byCursor(const Request& request)
{
    Parameters parameters(request);
    const Page page =
        list(parameters, {.limit = pageSize(parameters, "limit"), .afterId = parameters.cursor("cursor")});
    const Json next = page.continuesAfter ? Json(cursorAfter(*page.continuesAfter)) : Json();
    return parameters.checked(items(page, Json::object({{"next_cursor", next}})));
}

Reply Api::byLink(const Request& request)
{
    Parameters parameters(request);
    const Page page =
        list(parameters, {.limit = pageSize(parameters, "limit"), .afterId = parameters.cursor("cursor")});
    const Json next = page.continuesAfter ? Json(linkAfter(request, *page.continuesAfter)) : Json();
    Reply reply = items(page, Json::object({{"total", page.total}, {"next", next}}));
    if (page.continuesAfter)
        reply.headers.insert("Link", QString(R"(<%1>; rel="next")").arg(next.text()));
    return parameters.checked(reply);
}

Reply Api::byKey(const Request& request)
{
    Parameters parameters(request);
    const Page page = list(parameters, {.limit = pageSize(parameters, "limit"), .afterId = parameters.id("after_id")});
    return parameters.checked(items(page, Json()));
}

qint64 Api::pageSize(Parameters& parameters, const char* name) const
{
    return m_conditions.pageSize(std::min(parameters.count(name, 1).value_or(defaultPageSize), largestPage));
}

Page Api::list(Parameters& parameters, const Slice& slice)
{
    const Selection window{.from = parameters.time("updated_from"), .to = parameters.time("updated_to")};
    return m_conditions.list(m_customers, window, slice);
}

} // namespace tidemark::sandbox::crm
