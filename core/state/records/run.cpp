#include "core/state/records/run.h"

#include "core/base/json_parser.h"
#include "core/state/records/run_text.h"

namespace tidemark {
namespace {

Json textOrNull(const Message& message)
{
    return message.isEmpty() ? Json() : Json(message.text());
}

} // namespace

Json isoJson(const std::optional<Timestamp>& time)
{
    return time ? Json(isoText(*time)) : Json();
}

Json windowJson(const std::optional<Window>& window)
{
    if (!window)
        return {};
    return Json::object({{"from", isoText(window->from)}, {"to", isoText(window->to)}});
}

bool Run::needsPerson() const
{
    return counts.failed + counts.held + delivery.failed + delivery.held + delivery.braked > 0 ||
           (kind == RunKind::Reconcile && differences > 0);
}

std::optional<double> Run::fractionDone() const
{
    if (counted.value_or(0) <= 0)
        return std::nullopt;
    return std::min(1.0, static_cast<double>(progress) / static_cast<double>(*counted));
}

std::optional<Seconds> Run::timeLeft() const
{
    const qint64 done = kind == RunKind::Deliver ? progress : counts.pulled();
    if (!counted || *counted <= progress || done == 0 || duration() < 1s)
        return std::nullopt;
    return std::chrono::ceil<Seconds>(duration() * (*counted - progress) / done);
}

Json Run::toJson() const
{
    return Json::object({{"batch", batch},
                         {"strategy", strategy},
                         {"kind", nameOf(runKindNames, kind)},
                         {"state", nameOf(runStateNames, state)},
                         {"verdict", verdict ? Json(nameOf(verdictNames, *verdict)) : Json()},
                         {"trigger", nameOf(triggerNames, trigger.kind)},
                         {"due", isoJson(trigger.due)},
                         {"started", isoText(started)},
                         {"duration_ms", duration().count()},
                         {"window", windowJson(window)},
                         {"resumes", resumes},
                         {"counted", counted},
                         {"pulled", counts.pulled()},
                         {"new", counts.added},
                         {"changed", counts.changed},
                         {"unchanged", counts.unchanged},
                         {"sent", delivery.sent},
                         {"waiting", delivery.waiting},
                         {"braked", delivery.braked},
                         {"different", differences},
                         {"failed", counts.failed + delivery.failed},
                         {"deleted", counts.deleted},
                         {"held", counts.held + delivery.held},
                         {"late", counts.late},
                         {"undated", counts.undated},
                         {"requests", counts.requests},
                         {"rereads", rereads},
                         {"explanation", explain(*this).text()},
                         {"warnings", Json::arrayOf(warnings, &Message::text)},
                         {"error", error ? Json(error->text()) : Json()}});
}

Json SliceReport::toJson() const
{
    return Json::object({{"window", windowJson(window)},
                         {"pass", pass + 1},
                         {"counted", counted},
                         {"arrived", arrived},
                         {"calls", calls},
                         {"outcome", nameOf(sliceOutcomeNames, outcome)},
                         {"reason", textOrNull(reason)}});
}

Json SetAsideRow::toJson() const
{
    return Json::object({{"reason", reason.text()}, {"source", parseStoredJson(payload)}});
}

Json RunReport::toJson() const
{
    Json json = run.toJson();
    json.set("slices", Json::arrayOf(evidence.slices, &SliceReport::toJson));
    json.set("request_log", Json::arrayOf(evidence.requests, &RequestReport::toJson));
    json.set("set_aside", Json::arrayOf(evidence.setAside, &SetAsideRow::toJson));
    return json;
}

Json Watermark::toJson() const
{
    return Json::object(
        {{"watermark", isoText(value)}, {"set_at", isoText(setAt)}, {"batch", batch}, {"reason", reason}});
}

} // namespace tidemark
