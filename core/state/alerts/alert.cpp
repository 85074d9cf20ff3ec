#include "core/state/alerts/alert.h"

#include "core/state/records/run.h"

namespace tidemark {
namespace {

constexpr Named<Alert::State> alertStateNames[] = {{Alert::State::Firing, "firing"},
                                                   {Alert::State::Acknowledged, "acknowledged"},
                                                   {Alert::State::Snoozed, "snoozed"},
                                                   {Alert::State::Resolved, "resolved"}};

} // namespace

Alert::State Alert::state() const
{
    return resolved         ? State::Resolved
           : isAcknowledged ? State::Acknowledged
           : snoozedUntil   ? State::Snoozed
                            : State::Firing;
}

QString Alert::stateText() const
{
    const Message texts[] = {Message::tr("Firing"), Message::tr("Acknowledged"),
                             Message::tr("Snoozed until %1").arg(localText(snoozedUntil.value_or(fired))),
                             Message::tr("Resolved %1").arg(localText(resolved.value_or(fired)))};
    return texts[static_cast<int>(state())].text();
}

Json Alert::toJson() const
{
    return Json::object({{"id", id},
                         {"strategy", strategy},
                         {"rule", nameOf(alertRuleNames, rule)},
                         {"state", nameOf(alertStateNames, state())},
                         {"text", text.text()},
                         {"fired", isoText(fired)},
                         {"snoozed_until", isoJson(snoozedUntil)},
                         {"resolved", isoJson(resolved)}});
}

AlertEvent AlertEvent::test(Instant now)
{
    return {.kind = Kind::Test, .at = now, .text = Message::tr("Alerts will arrive here.")};
}

Message AlertEvent::headline(const QString& workspace) const
{
    const Message forms[] = {Message::tr("%1: \"%2\" in %3"), Message::tr("Still open. %1: \"%2\" in %3"),
                             Message::tr("Resolved. %1: \"%2\" in %3")};
    return kind == Kind::Test ? Message::tr("Test message from %1").arg(workspace)
                              : forms[static_cast<int>(kind)].arg(title(rule), strategy, workspace);
}

Json AlertEvent::toJson() const
{
    const bool isTest = kind == Kind::Test;
    return Json::object({{"event", nameOf(alertEventNames, kind)},
                         {"alert", isTest ? Json() : alertId},
                         {"strategy", isTest ? Json() : strategy},
                         {"rule", isTest ? Json() : nameOf(alertRuleNames, rule)},
                         {"at", isoText(at)},
                         {"text", text.text()}});
}

QString Notification::stateText() const
{
    if (state == State::Sent)
        return Message::tr("Sent", "of a notification").text();
    if (state == State::Abandoned)
        return Message::tr("Abandoned").text();
    return (attempts == 0 ? Message::tr("Waiting") : Message::tr("Retrying at %1").arg(localText(nextTry))).text();
}

Json Notification::toJson() const
{
    Json json = event.toJson();
    json.set("channel", channel);
    json.set("state", nameOf(notificationStateNames, state));
    json.set("attempts", attempts);
    json.set("problem", problem.isEmpty() ? Json() : problem.text());
    return json;
}

QString ChannelStatus::stateText() const
{
    if (!lastCall)
        return Message::tr("Never called").text();
    return (problem.isEmpty() ? Message::tr("Succeeded at %1") : Message::tr("Failed at %1: %2"))
        .arg(localText(*lastCall), problem)
        .text();
}

Json ChannelStatus::toJson() const
{
    Json json = channel.toJson();
    json.set("variable", channel.urlVariable());
    json.set("last_call", isoJson(lastCall));
    json.set("problem", problem.isEmpty() ? Json() : problem.text());
    return json;
}

Json SourceCheck::toJson() const
{
    return Json::object(
        {{"at", isoText(at)}, {"outcome", nameOf(sourceCheckNames, outcome)}, {"evidence", evidence.text()}});
}

} // namespace tidemark
