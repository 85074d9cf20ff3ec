#include "core/model/variables.h"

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

Scope detailScope(const QTimeZone& zone, const Json& id)
{
    return {zone, {{variables::id, id}}};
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

} // namespace tidemark
