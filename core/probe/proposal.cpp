#include "core/probe/proposal.h"

namespace tidemark {
namespace {

bool holds(const Json& patch, const Json& json)
{
    if (patch.isObject()) {
        return std::ranges::all_of(patch.members(),
                                   [&](const Json::Member& member) { return holds(member.value, json[member.key]); });
    }
    if (patch.isNull() || patch.isArray())
        return patch == json;
    return patch.text() == json.text();
}

} // namespace

void Proposal::applyTo(Strategy& strategy) const
{
    if (!targetPatch.isNull())
        strategy.target = TargetDefinition(strategy.target.toJson().merged(targetPatch));
    if (!sourcePatch.isNull()) {
        strategy.source = strategy.preset.isEmpty() ? strategy.source.merged(sourcePatch)
                                                    : composePatches(strategy.source, sourcePatch);
    }
}

bool Proposal::isMetBy(const Strategy& strategy, const ConnectionType& type) const
{
    return (sourcePatch.isNull() || holds(sourcePatch, strategy.wholeSource(type))) &&
           (targetPatch.isNull() || holds(targetPatch, strategy.target.toJson()));
}

Proposal Proposal::combined(const Message& label, const std::vector<Proposal>& proposals)
{
    Proposal all{label};
    for (const Proposal& proposal : proposals) {
        if (!proposal.sourcePatch.isNull())
            all.sourcePatch = composePatches(all.sourcePatch, proposal.sourcePatch);
        if (!proposal.targetPatch.isNull())
            all.targetPatch = composePatches(all.targetPatch, proposal.targetPatch);
    }
    return all;
}

Json Proposal::toJson() const
{
    Json json = Json::object({{"label", label.text()}});
    if (!sourcePatch.isNull())
        json.set("source", sourcePatch);
    if (!targetPatch.isNull())
        json.set("target", targetPatch);
    return json;
}

Json composePatches(const Json& first, const Json& second)
{
    if (!second.isObject())
        return second;
    Json both = first.isObject() ? first : Json::object();
    for (const Json::Member& member : second.members())
        both.set(member.key, composePatches(both[member.key], member.value));
    return both;
}

} // namespace tidemark
