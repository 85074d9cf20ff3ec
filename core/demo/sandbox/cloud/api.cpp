#include "core/demo/sandbox/cloud/api.h"

#include "core/base/json_parser.h"
#include "core/demo/sandbox/credentials.h"
#include "core/demo/sandbox/crm/parameters.h"

namespace tidemark::sandbox::cloud {
namespace {

constexpr std::size_t largestBatch = 100;
constexpr qint64 defaultPageSize = 50;
constexpr qint64 largestPage = 500;

Reply reply(int code, const QString& message, const Json& data = {}, int httpStatus = 200)
{
    return Reply::json(Json::object({{"code", code}, {"message", message}, {"data", data}}), httpStatus);
}

Reply httpError(int status, const QString& message)
{
    return reply(status, message, {}, status);
}

Reply unavailable(int status = 503)
{
    return httpError(status, "服务暂时不可用");
}

Reply single(const Outcome& outcome)
{
    if (outcome.status != 0)
        return reply(outcome.status, outcome.message);
    return reply(0, "ok", Json::object({{"id", Json::number(outcome.id)}}));
}

Reply batch(const Json& items, const std::function<Json(const Json&)>& resultOf)
{
    if (!items.isArray())
        return reply(40003, "请求体缺少 items");
    if (items.items().size() > largestBatch)
        return reply(40004, "每批最多 100 条");
    return reply(0, "ok", Json::object({{"results", Json::arrayOf(items.items(), resultOf)}}));
}

Json result(const Outcome& outcome, const Json& row)
{
    const Json id = outcome.status == 0 ? Json::number(outcome.id) : row["id"];
    return Json::object({{"code", outcome.code}, {"status", outcome.status}, {"message", outcome.message}, {"id", id}});
}

Json listed(const Item& item)
{
    Json row = item.fields;
    row.set("id", Json::number(item.id));
    row.set("active", item.active);
    return row;
}

} // namespace

Api::Api(quint32 seed, Conditions& conditions) : m_secret(secretFor(System::Cloud, seed)), m_conditions(conditions) {}

Reply Api::handle(const Request& request)
{
    static const Refusals refusals{.throttled = httpError(429, "请求过于频繁"), .gatewayError = unavailable()};
    if (m_conditions.has(Fault::TargetDown))
        return unavailable();
    if (request.header("Authorization").toUtf8() != "Bearer " + m_secret.reveal())
        return httpError(401, "令牌无效");
    const QStringList path = request.path.split(u'/').mid(2);
    if (!m_cloud.holds(path.value(0)))
        return httpError(404, "接口不存在");
    return m_conditions.serve(request, refusals, [&] {
        return request.method == u"GET" && path.size() == 1 ? list(path[0], request) : writeOnce(path, request);
    });
}

Reply Api::list(const QString& kind, const Request& request) const
{
    crm::Parameters parameters(request);
    const qint64 size = std::min(parameters.count("size", 1).value_or(defaultPageSize), largestPage);
    const qint64 page = parameters.count("page", 1).value_or(1);
    const Json rows = Json::arrayOf(m_cloud.rows(kind, (page - 1) * size, size), listed);
    return parameters.checked(reply(0, "ok", Json::object({{"total", m_cloud.size(kind)}, {"rows", rows}})));
}

Reply Api::writeOnce(const QStringList& path, const Request& request)
{
    const Cloud::Mishap mishap = m_cloud.takeMishap();
    if (mishap.httpStatus)
        return unavailable(*mishap.httpStatus);

    const std::lock_guard lock(m_mutex);
    const QString key = request.header("Idempotency-Key");
    const Reply answer = m_repliesByKey.contains(key) ? m_repliesByKey.value(key) : write(path, request);
    if (!key.isEmpty())
        m_repliesByKey.insert(key, answer);
    return mishap.losesReply ? Reply::dropped() : answer;
}

Reply Api::write(const QStringList& path, const Request& request)
{
    const QString& kind = path[0];
    const bool isPost = request.method == u"POST";
    if (isPost && path.size() == 3 && path[2] == u"disable")
        return single(m_cloud.disable(kind, path[1]));

    const Json body = parseJson(request.body).value_or(Json());
    if (isPost && path.size() == 2 && path[1] == u"batch")
        return batch(body["items"], [&](const Json& row) { return result(m_cloud.upsert(kind, row), row); });
    if (isPost && path.size() == 2 && path[1] == u"batch-disable") {
        return batch(body["items"],
                     [&](const Json& row) { return result(m_cloud.disable(kind, row["id"].text()), row); });
    }

    const bool creates = isPost && path.size() == 1;
    if (!creates && !(request.method == u"PUT" && path.size() == 2))
        return httpError(404, "接口不存在");
    if (!body["data"].isObject())
        return reply(40003, "请求体缺少 data");
    return single(creates ? m_cloud.create(kind, body["data"]) : m_cloud.replace(kind, path[1], body["data"]));
}

} // namespace tidemark::sandbox::cloud
