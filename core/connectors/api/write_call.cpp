#include "core/connectors/api/write_call.h"

#include "core/base/json_parser.h"
#include "core/project/target/request_template.h"
#include "core/project/variables/variables.h"

namespace tidemark {
namespace {

RequestRow requestRowOf(const DeliveryAttempt& row)
{
    return {row.recordId, row.sourceId, row.targetId, parseStoredJson(row.body)};
}

/// An empty value or a run of dots would turn the path of one row into that of another thing, such as the whole list.
Result<QString> pathOf(const TargetRequest& request, const Scope& scope)
{
    TM_TRY(const Template written, Template::parse(request.path));
    TM_TRY(QString path, written.renderPath(scope));
    const auto hollowSegments = [](const QString& text) {
        return std::ranges::count_if(text.section(u'?', 0, 0).split(u'/'), [](const QString& segment) {
            return segment.isEmpty() || segment == u"." || segment == u"..";
        });
    };
    if (hollowSegments(path) > hollowSegments(request.path))
        return fail(Error::Kind::BadData,
                    Message::tr("a value in the path %1 is empty or only dots").arg(request.path));
    return path;
}

Result<Json> headersOf(const HttpRequests& target, const Scope& scope, const QString& key)
{
    TM_TRY(Json headers, renderJson(target.headers, scope));
    if (!target.idempotencyHeader.isEmpty())
        headers.set(target.idempotencyHeader, key);
    return headers;
}

} // namespace

Result<Call> callFor(const HttpRequests& target, const QTimeZone& zone, const DeliveryBatch& batch)
{
    const DeliveryAttempt& first = batch.front();
    const TargetRequest& request = target.requestFor(first.action);
    if (request.needsTargetId && first.action != WriteAction::Create &&
        std::ranges::any_of(batch, &QString::isEmpty, &DeliveryAttempt::targetId))
        return fail(Error::Kind::BadData,
                    Message::tr("the request needs TARGET_ID, but the target never returned an ID for this row"));

    Json items = Json::array();
    for (const DeliveryAttempt& row : request.isBatch ? batch : DeliveryBatch()) {
        TM_TRY(Json item,
               renderBody(request.item, requestScope(zone, row.key, requestRowOf(row), {}, target.variables)));
        items.append(std::move(item));
    }
    const Scope scope = requestScope(
        zone, first.key, request.isBatch ? std::nullopt : std::optional(requestRowOf(first)), items, target.variables);
    Call call{.write = Call::Write{.method = nameOf(verbNames, request.verb).toUpper().toLatin1(), .key = first.key}};
    TM_TRY(call.endpoint.path, pathOf(request, scope));
    TM_TRY(call.headers, headersOf(target, scope, first.key));
    TM_TRY(call.write->body, renderBody(request.body, scope));
    return call;
}

} // namespace tidemark
