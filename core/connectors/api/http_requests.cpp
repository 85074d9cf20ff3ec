#include "core/connectors/api/http_requests.h"

#include "core/project/credentials/credential_mask.h"
#include "core/project/mapping/mapping.h"
#include "core/project/variables/variables.h"

namespace tidemark {
namespace {

using Action = WriteAction;

bool mentions(const Json& json, QLatin1String variable)
{
    return std::ranges::any_of(placeholdersIn(json), [&](const Template::Placeholder& placeholder) {
        return placeholder.variable == variable;
    });
}

/// Has every name that a real call has, so that a wrong one is found now and not in the first delivery.
Scope trialScope(const QStringList& fields, const Variables& available, bool isBatch)
{
    const RequestRow any{.recordId = 1, .sourceId = "1", .targetId = "1"};
    Scope scope =
        requestScope(QTimeZone::utc(), "1", isBatch ? std::nullopt : std::optional(any), Json::array(), available);
    scope.computed = [fields, isBatch](const QString& name) -> std::optional<Scope::Value> {
        const QStringList keys = FieldPath(name).keys();
        const bool isField = keys.size() == 1 || fields.isEmpty() || fields.contains(keys.value(1));
        return !isBatch && keys.value(0) == variables::row && isField ? std::optional<Scope::Value>(Json())
                                                                      : std::nullopt;
    };
    return scope;
}

TargetRequest readRequest(ObjectReader& reader, Action action, const QStringList& fields, const Variables& available)
{
    TargetRequest request{reader.choice("method", verbNames, TargetRequest::Verb::Post), {}, reader.value("body"), {}};
    if (request.body.isNull() && action != Action::Disable)
        request.body = "{{ROW}}";
    request.isBatch = mentions(request.body, variables::rows);
    const Scope scope = trialScope(fields, available, request.isBatch);
    request.path = readPath(reader, scope);
    if (const Result<Json> trial = renderBody(request.body, scope); !trial)
        reader.reject("body", trial.error().what);

    request.item = reader.has("item") ? reader.value("item") : Json("{{ROW}}");
    if (reader.has("item") && !request.isBatch)
        reader.reject("item", Message::tr("is only for a batch, whose body has {{ROWS}}"));
    else if (const Result<Json> trial = renderBody(request.item, trialScope(fields, available, false)); !trial)
        reader.reject("item", trial.error().what);
    if (action == Action::Create && mentions(request.path, variables::targetId))
        reader.reject("path", Message::tr("a new row has no TARGET_ID yet; put this path in the update request"));
    const Json templates = Json::array({request.path, request.body, request.item});
    request.needsTargetId = mentions(templates, variables::targetId);
    request.hasKey = mentions(templates, variables::idempotencyKey);
    return request;
}

BatchReply readBatch(ObjectReader&& reader)
{
    BatchReply batch;
    batch.size = reader.integer("size", batch.size, 1, 10'000);
    batch.results = FieldPath(reader.text("results"));
    batch.resultKey = FieldPath(reader.text("result_key"));
    batch.rowKey = FieldPath(reader.text("row_key", batch.resultKey.text()));
    batch.okWhen = Condition::read(reader, "ok_when");
    batch.id = FieldPath(reader.text("id"));
    batch.isAtomic = reader.flag("atomic");
    if (batch.results.isEmpty() && (batch.okWhen || !batch.id.isEmpty() || !batch.resultKey.isEmpty()))
        reader.reject("results", Message::tr("is missing"));
    if (!batch.results.isEmpty() && !batch.okWhen && batch.id.isEmpty())
        reader.reject("ok_when",
                      Message::tr("is missing: without it or an ID, a refused row would be counted as sent"));
    return batch;
}

} // namespace

HttpRequests HttpRequests::read(ObjectReader& reader, const TargetContext& context)
{
    const QStringList& fields = context.fields;
    const Variables& available = context.variables;
    HttpRequests target{readRequest(reader, Action::Create, fields, available)};
    const auto readOther = [&](const char* key, Action action) -> std::optional<TargetRequest> {
        if (!reader.has(key))
            return std::nullopt;
        ObjectReader child = reader.child(key);
        return readRequest(child, action, fields, available);
    };
    target.update = readOther("update", Action::Update);
    target.disable = readOther("disable", Action::Disable);
    target.headers = readHeaders(reader, trialScope(fields, available, true), available);
    target.id = FieldPath(reader.text("id"));
    target.okWhen = Condition::read(reader, "ok_when");
    target.errors = FieldPath(reader.text("errors"));
    target.idempotencyHeader = reader.text("idempotency_header").trimmed();
    if (!target.idempotencyHeader.isEmpty() && !isHeaderName(target.idempotencyHeader))
        reader.reject("idempotency_header", Message::tr("is not a valid header name"));
    target.create.hasKey |= !target.idempotencyHeader.isEmpty() || mentions(target.headers, variables::idempotencyKey);
    target.upsert = reader.flag("upsert");
    target.isCreateOnly = reader.flag("create_only");
    target.batch = readBatch(reader.child("batch"));
    target.list = reader.value("list");
    if (reader.has("list")) {
        const Json whole = laidOver(target.list, context.connection.type->commonKeys);
        ObjectReader list = reader.standIn(whole, "list");
        const Source source = Source::read(list, *context.connection.type, available);
        if (source.id.isEmpty())
            list.reject("id", Message::tr("is missing"));
        if (!source.parent.isEmpty())
            list.reject("parent", Message::tr("is only for a strategy's source"));
    }

    Json templates = Json::array({target.headers});
    bool needsId = false;
    bool hasBatch = false;
    for (const Action action : {Action::Create, Action::Update, Action::Disable}) {
        const TargetRequest& request = target.requestFor(action);
        templates.append(Json::array({request.path, request.body, request.item}));
        needsId |= request.needsTargetId;
        hasBatch |= request.isBatch;
    }
    if (needsId && (target.create.isBatch ? target.batch.id : target.id).isEmpty())
        reader.reject(target.create.isBatch ? "batch.id" : "id", Message::tr("is missing, and TARGET_ID needs it"));
    if (reader.has("batch") && !hasBatch)
        reader.reject("body", Message::tr("must contain {{ROWS}} to mark the position of the batch's rows"));
    target.variables = variablesUsedIn(templates, available);
    return target;
}

bool HttpRequests::createsToChange() const
{
    return !update && !upsert && create.verb != TargetRequest::Verb::Put;
}

const TargetRequest& HttpRequests::requestFor(Action action) const
{
    if (action == Action::Disable && disable)
        return *disable;
    return action == Action::Update && update ? *update : create;
}

std::vector<Secret> HttpRequests::secrets() const
{
    Json requests = Json::array({Json::object({{"headers", headers}})});
    for (const Action action : {Action::Create, Action::Update, Action::Disable}) {
        const TargetRequest& request = requestFor(action);
        requests.append(Json::object({{"path", request.path}, {"body", request.body}, {"item", request.item}}));
    }
    return secretsInRequests(requests, variables);
}

} // namespace tidemark
