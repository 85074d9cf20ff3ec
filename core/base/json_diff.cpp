#include "core/base/json_diff.h"

namespace tidemark {
namespace {

void collect(const QString& place, const Json& before, const Json& after, std::vector<Difference>& found)
{
    const auto canOpen = [](const Json& json) { return json.isObject() || json.isNull(); };
    if (before == after)
        return;
    if (!canOpen(before) || !canOpen(after) || (before.members().empty() && after.members().empty()))
        return found.push_back({place, before, after});

    const auto below = [&](const QString& key) { return place.isEmpty() ? key : place + u'.' + key; };
    for (const Json::Member& member : after.members())
        collect(below(member.key), before[member.key], member.value, found);
    for (const Json::Member& member : before.members()) {
        if (!after.find(member.key))
            collect(below(member.key), member.value, {}, found);
    }
}

} // namespace

std::vector<Difference> differences(const Json& before, const Json& after)
{
    std::vector<Difference> found;
    collect({}, before, after, found);
    return found;
}

Json mergePatch(const Json& before, const Json& after)
{
    if (!before.isObject() || !after.isObject())
        return after;
    Json patch = Json::object();
    for (const Json::Member& member : after.members()) {
        if (before[member.key] != member.value)
            patch.set(member.key, mergePatch(before[member.key], member.value));
    }
    for (const Json::Member& member : before.members()) {
        if (!after.find(member.key))
            patch.set(member.key, {});
    }
    return patch;
}

} // namespace tidemark
