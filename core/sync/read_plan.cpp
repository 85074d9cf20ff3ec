#include "core/sync/read_plan.h"

namespace tidemark {
namespace {

qint64 integer(const Json& json)
{
    return json.toInteger().value_or(0);
}

Json windowToJson(const std::optional<Window>& window)
{
    return window ? Json::array({epochSeconds(window->from), epochSeconds(window->to)}) : Json();
}

std::optional<Window> windowFromJson(const Json& json)
{
    if (json.items().size() != 2)
        return std::nullopt;
    return Window{fromEpochSeconds(integer(json.items()[0])), fromEpochSeconds(integer(json.items()[1]))};
}

Json sliceToJson(const Slice& slice)
{
    return Json::object({{"window", windowToJson(slice.window)},
                         {"pass", slice.pass},
                         {"row_limit", slice.rowLimit},
                         {"counts_for_run", slice.countsForRun},
                         {"read_before", slice.readBefore},
                         {"later_passes", slice.laterPasses}});
}

Slice sliceFromJson(const Json& json)
{
    return {windowFromJson(json["window"]), static_cast<int>(integer(json["pass"])),
            integer(json["row_limit"]),     json["counts_for_run"].isTrue(),
            json["read_before"].isTrue(),   static_cast<int>(integer(json["later_passes"]))};
}

Json walkToJson(const Walk& walk)
{
    return Json::object({{"page_size", walk.pageSize},
                         {"position", walk.position},
                         {"after", walk.after},
                         {"last_page_was_full", walk.lastPageWasFull},
                         {"first_count", walk.firstCount},
                         {"last_count", walk.lastCount},
                         {"risen", walk.risen},
                         {"fallen", walk.fallen},
                         {"calls", walk.calls}});
}

Walk walkFromJson(const Json& json, const std::vector<quint64>& keys)
{
    return {.pageSize = static_cast<int>(integer(json["page_size"])),
            .position = integer(json["position"]),
            .after = json["after"],
            .lastPageWasFull = json["last_page_was_full"].isTrue(),
            .firstCount = json["first_count"].toInteger(),
            .lastCount = integer(json["last_count"]),
            .risen = integer(json["risen"]),
            .fallen = integer(json["fallen"]),
            .calls = integer(json["calls"]),
            .hasSeveralPages = integer(json["calls"]) > 1,
            .hasLedOn = integer(json["calls"]) > 1,
            .keys = {keys.begin(), keys.end()}};
}

} // namespace

void Walk::noteCount(qint64 count)
{
    if (firstCount)
        (count > lastCount ? risen : fallen) += std::abs(count - lastCount);
    else
        firstCount = count;
    lastCount = count;
}

Json ReadPlan::toJson() const
{
    return Json::object({{"window", windowToJson(window)},
                         {"clock_offset", clockOffset ? Json(clockOffset->count()) : Json()},
                         {"pending", Json::arrayOf(pending, sliceToJson)},
                         {"walk", walk ? walkToJson(*walk) : Json()},
                         {"counted", counted},
                         {"cap", cap},
                         {"settled_version", settledVersion},
                         {"verdict", nameOf(verdictNames, verdict)},
                         {"doubt", doubt.toJson()},
                         {"blind_spot", blindSpot.toJson()},
                         {"newest_seen", newestSeen ? Json(epochSeconds(*newestSeen)) : Json()}});
}

ReadPlan ReadPlan::fromJson(const Json& json, const std::vector<quint64>& keys)
{
    ReadPlan plan;
    plan.window = windowFromJson(json["window"]).value_or(Window());
    if (!json["clock_offset"].isNull())
        plan.clockOffset = Seconds(integer(json["clock_offset"]));
    for (const Json& slice : json["pending"].items())
        plan.pending.push_back(sliceFromJson(slice));
    if (!json["walk"].isNull())
        plan.walk = walkFromJson(json["walk"], keys);
    plan.counted = json["counted"].toInteger();
    plan.cap = json["cap"].toInteger();
    plan.settledVersion = json["settled_version"].toInteger();
    plan.verdict = valueNamed(verdictNames, json["verdict"].text()).value_or(Verdict::Unproven);
    plan.doubt = Message::fromJson(json["doubt"]);
    plan.blindSpot = Message::fromJson(json["blind_spot"]);
    if (!json["newest_seen"].isNull())
        plan.newestSeen = fromEpochSeconds(integer(json["newest_seen"]));
    return plan;
}

} // namespace tidemark
