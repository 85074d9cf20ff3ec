#include "core/project/variables/variables.h"

#include "core/project/mapping/mapping.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

bool isBareBound(const Json& json)
{
    const Result<Template> parsed = Template::parse(json.text());
    return parsed && parsed->isBare() && variables::isBound(parsed->placeholders().front().variable);
}

} // namespace

bool variables::isLowerBound(const QString& name)
{
    return name == lastSyncTime || name == lastSyncValue;
}

bool variables::isBound(const QString& name)
{
    return isLowerBound(name) || name == currentTime;
}

std::optional<int> variables::daysAgo(const QString& name)
{
    static const QRegularExpression pattern(R"(\ADAYS_AGO_(\d{1,4})\z)");
    const QRegularExpressionMatch match = pattern.match(name);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

bool variables::isBuiltIn(const QString& name)
{
    return isBound(name) || daysAgo(name) || name == page || name == pageSize || name == startRow || name == id;
}

Scope withVariables(Scope scope, const Variables& own, Instant now)
{
    scope.computed = [now](const QString& name) -> std::optional<Scope::Value> {
        const std::optional<int> days = variables::daysAgo(name);
        return days ? std::optional<Scope::Value>(now - *days * 24h) : std::nullopt;
    };
    scope.values.insert("DAYS_AGO_7", now - 7 * 24h); // So that the family is among the names on offer.
    for (const Variable& variable : own)
        scope.values.insert(variable.name, Json(variable.text()));
    return scope;
}

Result<QString> resolvedText(const QString& text, const Scope& scope)
{
    TM_TRY(const Template parsed, Template::parse(text));
    TM_TRY(const Json value, parsed.render(scope));
    QString resolved = QString::fromUtf8(value.toUtf8());
    for (const Template::Placeholder& placeholder : parsed.placeholders()) {
        const Scope::Value found = *scope.find(placeholder.variable);
        if (const Instant* time = std::get_if<Instant>(&found)) {
            const QString other =
                value.isString() ? QString::number(epochSeconds(*time)) : clockText(*time, scope.zone);
            resolved += "  (" + other + u')';
        }
    }
    return resolved;
}

Scope listScope(const QTimeZone& zone, const Window& bounds, const PagePlace& place)
{
    return {zone,
            {{variables::lastSyncTime, bounds.from},
             {variables::lastSyncValue, bounds.from},
             {variables::currentTime, bounds.to},
             {variables::page, Json(place.number)},
             {variables::pageSize, Json(place.size)},
             {variables::startRow, Json(place.startRow)}}};
}

Scope detailScope(const QTimeZone& zone, const Json& id, const Json& parts)
{
    Scope scope{zone, {{variables::id, id}}};
    for (const Json::Member& part : parts.members())
        scope.values.insert(variables::id + u'.' + part.key, part.value);
    return scope;
}

Scope withParent(Scope scope, const Json& fields)
{
    scope.computed = [fields, others = scope.computed](const QString& name) -> std::optional<Scope::Value> {
        const QStringList keys = FieldPath(name).keys();
        if (keys.size() > 1 && keys.first() == variables::parent)
            return FieldPath(keys.mid(1).join(u'.')).in(fields);
        return others ? others(name) : std::nullopt;
    };
    return scope;
}

Result<Json> renderJson(const Json& json, const Scope& scope, BareBounds bareBounds)
{
    if (json.isString()) {
        TM_TRY(const Template parsed, Template::parse(json.text()));
        return parsed.render(scope);
    }
    Json rendered = json.isObject() ? Json::object() : json.isArray() ? Json::array() : json;
    for (const Json& item : json.items()) {
        TM_TRY(Json value, renderJson(item, scope));
        rendered.append(std::move(value));
    }
    for (const Json::Member& member : json.members()) {
        if (bareBounds == BareBounds::LeaveOut && isBareBound(member.value))
            continue;
        TM_TRY(Json value, renderJson(member.value, scope, bareBounds));
        rendered.addMember(member.key, std::move(value));
    }
    return rendered;
}

std::vector<Template::Placeholder> placeholdersIn(const Json& json)
{
    std::vector<Template::Placeholder> found = Template::parse(json.text()).value_or(Template()).placeholders();
    for (const Json& item : json.items())
        std::ranges::move(placeholdersIn(item), std::back_inserter(found));
    for (const Json::Member& member : json.members())
        std::ranges::move(placeholdersIn(member.value), std::back_inserter(found));
    return found;
}

Variables variablesUsedIn(const Json& json, Variables available)
{
    const std::vector<Template::Placeholder> used = placeholdersIn(json);
    std::erase_if(available, [&](const Variable& variable) {
        return std::ranges::find(used, variable.name, &Template::Placeholder::variable) == used.end();
    });
    std::ranges::sort(available, {}, &Variable::name);
    return available;
}

Scope withSoughtRow(Scope scope, const Json& id, const QString& code)
{
    scope.values.insert(variables::id, id);
    scope.values.insert(variables::code, Json(code));
    return scope;
}

} // namespace tidemark
