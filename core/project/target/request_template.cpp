#include "core/project/target/request_template.h"

#include "core/expression/field_path.h"
#include "core/project/mapping/mapping.h"
#include "core/project/variables/variables.h"

namespace tidemark {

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
