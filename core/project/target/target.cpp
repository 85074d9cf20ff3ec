#include "core/project/target/target.h"

#include "core/base/crypto.h"
#include "core/base/json_parser.h"
#include "core/project/credentials/credentials.h"
#include "core/project/mapping/mapping.h"
#include "core/project/variables/variables.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

using Action = WriteAction;
using Policy = Target::Policy;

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
        reader.reject("ok_when", Message::tr("is missing: without it or an id, a refused row would pass for sent"));
    return batch;
}

HttpTarget readHttp(ObjectReader& reader, const QStringList& fields, const Variables& available)
{
    HttpTarget target{readRequest(reader, Action::Create, fields, available)};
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
    target.idempotencyHeader = reader.text("idempotency_header").trimmed();
    if (!target.idempotencyHeader.isEmpty() && !isHeaderName(target.idempotencyHeader))
        reader.reject("idempotency_header", Message::tr("is not a header's name"));
    target.create.hasKey |= !target.idempotencyHeader.isEmpty() || mentions(target.headers, variables::idempotencyKey);
    target.upsert = reader.flag("upsert");
    target.batch = readBatch(reader.child("batch"));
    target.list = reader.value("list");
    if (reader.has("list")) {
        ObjectReader list = reader.child("list");
        if (Source::read(list, ConnectionType::Rest, available).id.isEmpty())
            list.reject("id", Message::tr("is missing"));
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
        reader.reject("body", Message::tr("must have {{ROWS}} where a batch's rows go"));
    target.variables = variablesUsedIn(templates, available);
    return target;
}

TableTarget readTable(ObjectReader& reader, const QStringList& fields)
{
    TableTarget target{reader.text("schema").trimmed(), reader.requiredText("table")};
    const auto requireField = [&](const QString& place, const QString& column) {
        if (!fields.contains(column))
            reader.reject(place, Message::tr("\"%1\" is not one of the mapped fields").arg(column));
    };
    const Json& key = reader.value("key");
    for (const Json& column : key.isArray() || key.isNull() ? key.items() : std::vector{key}) {
        target.key.append(column.text());
        requireField("key", column.text());
    }
    if (target.key.isEmpty())
        reader.reject("key", Message::tr("is missing"));

    ObjectReader disable = reader.child("disable");
    target.disableBy = disable.freeObject("set");
    target.deletes = disable.flag("delete");
    // A column that no mapped field fills would stay set when the row comes back.
    for (const Json::Member& column : target.disableBy.members())
        requireField("disable.set", column.key);
    if (reader.has("disable") && target.deletes != target.disableBy.members().empty())
        reader.reject("disable", Message::tr("must either set columns or delete the row"));
    return target;
}

/// A body with the values of its variables. A new token is no new row, and nor is one that moves to the keychain.
QByteArray withoutCredentials(const Json& body, const Variables& available)
{
    QString text = QString::fromUtf8(CredentialWalker().values(body, {}).toUtf8());
    for (const Variable& variable : variablesUsedIn(body, available)) {
        if (variable.isSecret() || isCredential(variable.value, suspicionOf(variable.name)))
            text.replace(QRegularExpression(R"(\{\{\s*)" + variable.name + R"(\s*(\|[^}]*)?\}\})"), "***");
        else
            text += u'\n' + variable.value;
    }
    return text.toUtf8();
}

} // namespace

bool HttpTarget::createsToChange() const
{
    return !update && !upsert && create.verb != TargetRequest::Verb::Put;
}

const TargetRequest& HttpTarget::requestFor(Action action) const
{
    if (action == Action::Disable && disable)
        return *disable;
    return action == Action::Update && update ? *update : create;
}

QString TableTarget::idOf(const Json& row) const
{
    Json values = Json::array();
    for (const QString& column : key) {
        if (row[column].text().isEmpty())
            return {};
        values.append(row[column].text());
    }
    return (key.size() == 1 ? values.items().front() : values).plainText();
}

std::vector<Json> TableTarget::keyOf(const QString& id) const
{
    return key.size() == 1 ? std::vector{Json(id)} : parseJson(id.toUtf8()).value_or(Json()).items();
}

Target Target::read(ObjectReader& reader, ConnectionType type, const QStringList& fields, const Variables& available)
{
    Target target{reader.requiredText("connection")};
    if (type == ConnectionType::Database)
        target.kind = readTable(reader, fields);
    else
        target.kind = readHttp(reader, fields, available);

    const bool canDisable = reader.has("disable");
    const auto readPolicy = [&](const char* key, Policy otherwise) {
        const Policy policy = reader.choice(key, policyNames, canDisable ? Policy::Disable : otherwise);
        if (policy == Policy::Disable && !canDisable)
            reader.reject(key, Message::tr("needs the target to say how a row is disabled"));
        else if (policy == Policy::Send && otherwise != Policy::Send)
            reader.reject(key, Message::tr("must be keep or disable"));
        return policy;
    };
    target.onDisabled = readPolicy("on_disabled", Policy::Send);
    target.onDeleted = readPolicy("on_deleted", Policy::Keep);
    target.onFiltered = readPolicy("on_filtered", Policy::Keep);
    return target;
}

int Target::rowsInCall(Action action) const
{
    constexpr int rowsInTransaction = 2000;
    const auto* http = std::get_if<HttpTarget>(&kind);
    return !http ? rowsInTransaction : http->requestFor(action).isBatch ? http->batch.size : 1;
}

bool Target::isIdempotent(Action action) const
{
    // A target whose one request also takes changes is thereby said to know a row that it has.
    const auto* http = std::get_if<HttpTarget>(&kind);
    return !http || action != Action::Create || http->upsert || http->create.verb == TargetRequest::Verb::Put;
}

bool Target::isRepeatable(Action action) const
{
    return isIdempotent(action) || std::get<HttpTarget>(kind).create.hasKey;
}

bool Target::deduplicates(Action action) const
{
    // Many APIs look at the key only where they create.
    const auto* http = std::get_if<HttpTarget>(&kind);
    return !http || (action == Action::Create && http->create.hasKey);
}

bool Target::deletes() const
{
    const auto* http = std::get_if<HttpTarget>(&kind);
    return http ? http->disable && http->disable->verb == TargetRequest::Verb::Delete
                : std::get<TableTarget>(kind).deletes;
}

bool Target::needsIds() const
{
    const auto* http = std::get_if<HttpTarget>(&kind);
    return !http || http->requestFor(Action::Update).needsTargetId || http->requestFor(Action::Disable).needsTargetId;
}

bool Target::mayLeaveStrays(Action action) const
{
    const auto* http = std::get_if<HttpTarget>(&kind);
    if (!http || action == Action::Disable)
        return false;
    return action == Action::Create ? !isIdempotent(action) || needsIds() : !canRepeatChanges();
}

bool Target::isAtomic() const
{
    const auto* http = std::get_if<HttpTarget>(&kind);
    return !http || http->batch.isAtomic;
}

bool Target::canRepeatChanges() const
{
    const auto* http = std::get_if<HttpTarget>(&kind);
    return !http || !http->createsToChange();
}

bool Target::canBeReadBack() const
{
    const auto* http = std::get_if<HttpTarget>(&kind);
    return !http || !http->list.isNull();
}

std::optional<Error> Target::obstacleTo(Action action) const
{
    const auto* http = std::get_if<HttpTarget>(&kind);
    if (!http || action != Action::Update || !http->createsToChange() || !http->idPathFor(action).isEmpty())
        return std::nullopt;
    return Error{Error::Kind::Config,
                 Message::tr("Changed rows are not sent, since the target's only request may create them again."),
                 Message::tr("Give the target an update request, or set upsert if that request updates a row which "
                             "the target has.")};
}

qint64 Target::bodyDigest() const
{
    const auto* http = std::get_if<HttpTarget>(&kind);
    if (!http)
        return 0;
    QByteArrayList bodies;
    for (const Action action : {Action::Create, Action::Update}) {
        const TargetRequest& request = http->requestFor(action);
        const Json body = Json::array({request.body, request.item}).sorted();
        const QByteArray gist = withoutCredentials(body, http->variables);
        if (body != Json::array({"{{ROW}}", "{{ROW}}"}) && !bodies.contains(gist))
            bodies.append(gist);
    }
    return bodies.isEmpty() ? 0 : static_cast<qint64>(digest(bodies.join()) << 1U);
}

QString Target::requestDigest(Action action) const
{
    const auto* http = std::get_if<HttpTarget>(&kind);
    if (!http)
        return {};
    const auto rule = [](const std::optional<Condition>& condition) {
        return condition ? Json::array({condition->field.text(), condition->equals}) : Json();
    };
    const TargetRequest& request = http->requestFor(action);
    const BatchReply& batch = http->batch;
    const Json parts = Json::array({nameOf(verbNames, request.verb), request.path, request.body, request.item,
                                    http->id.text(), rule(http->okWhen), http->upsert, needsIds(), batch.results.text(),
                                    batch.resultKey.text(), batch.rowKey.text(), rule(batch.okWhen), batch.id.text()});
    return QString::number(digest(parts.sorted().toUtf8()), 16);
}

Scope requestScope(const QTimeZone& zone, const QString& key, const std::optional<RequestRow>& row, const Json& items,
                   const Variables& own)
{
    Scope scope{zone, {{variables::idempotencyKey, Json(key)}}};
    for (const Variable& variable : own)
        scope.values.insert(variable.name, Json(variable.text()));
    if (!row) {
        scope.values.insert(variables::rows, items);
        return scope;
    }
    const Json& mapped = row->mapped;
    scope.values.insert(variables::row, mapped);
    scope.values.insert(variables::hubId, Json(row->recordId));
    scope.values.insert(variables::sourceId, Json(row->sourceId));
    scope.values.insert(variables::targetId, row->targetId.isEmpty() ? Json() : Json(row->targetId));
    scope.computed = [mapped](const QString& name) -> std::optional<Scope::Value> {
        const QStringList keys = FieldPath(name).keys();
        return keys.value(0) == variables::row
                   ? std::optional<Scope::Value>(FieldPath(keys.mid(1).join(u'.')).in(mapped))
                   : std::nullopt;
    };
    return scope;
}

Result<Json> renderBody(const Json& body, const Scope& scope)
{
    if (!body.isObject() && !body.isArray())
        return renderJson(body, scope);
    Json rendered = body.isObject() ? Json::object() : Json::array();
    for (const Json& item : body.items()) {
        TM_TRY(Json value, renderBody(item, scope));
        rendered.append(std::move(value));
    }
    for (const Json::Member& member : body.members()) {
        TM_TRY(const Json value, renderBody(member.value, scope));
        for (const Json::Member& part :
             member.key == u"$merge" ? value.members() : std::vector{Json::Member{member.key, value}})
            rendered.set(part.key, part.value);
    }
    return rendered;
}

} // namespace tidemark
