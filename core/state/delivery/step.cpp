#include "core/state/delivery/step.h"

#include "core/base/names.h"

namespace tidemark {
namespace {

using StepKind = DeliveryStep::Kind;
using StepState = DeliveryStep::State;

constexpr Named<StepKind> stepNames[] = {{StepKind::Link, "link"},      {StepKind::Restore, "restore"},
                                         {StepKind::Reopen, "reopen"},  {StepKind::Save, "save"},
                                         {StepKind::Submit, "submit"},  {StepKind::Audit, "audit"},
                                         {StepKind::Disable, "disable"}};
constexpr Named<StepState> stepStateNames[] = {{StepState::Begun, "begun"},
                                               {StepState::Done, "done"},
                                               {StepState::Refused, "refused"},
                                               {StepState::Withheld, "withheld"},
                                               {StepState::Allowed, "allowed"}};

Message wordsFor(const DeliveryStep& step)
{
    const Message kinds[] = {Message::tr("adopt", "a step"),   Message::tr("restore", "a step"),
                             Message::tr("reopen", "a step"),  Message::tr("save", "a step"),
                             Message::tr("submit", "a step"),  Message::tr("audit", "a step"),
                             Message::tr("withdraw", "a step")};
    const Message states[] = {Message::tr("%1 (no response)"), Message::tr("%1 (done)"), Message::tr("%1 (refused)"),
                              Message::tr("%1 (waits for a person)"), Message::tr("%1 (allowed)")};
    return states[static_cast<int>(step.state)].arg(kinds[static_cast<int>(step.kind)]);
}

} // namespace

DeliverySteps DeliverySteps::fromJson(const Json& json)
{
    DeliverySteps steps;
    for (const Json& step : json.items())
        steps.add(valueNamed(stepNames, step["step"].text()).value_or(Kind::Save),
                  valueNamed(stepStateNames, step["state"].text()).value_or(State::Begun));
    return steps;
}

Json DeliverySteps::toJson() const
{
    if (m_steps.empty())
        return {};
    return Json::arrayOf(m_steps, [](const DeliveryStep& step) {
        return Json::object({{"step", nameOf(stepNames, step.kind)}, {"state", nameOf(stepStateNames, step.state)}});
    });
}

bool DeliverySteps::has(Kind kind, State state) const
{
    return std::ranges::count(m_steps, DeliveryStep{kind, state}) > 0;
}

bool DeliverySteps::hasUnanswered() const
{
    return std::ranges::count(m_steps, State::Begun, &DeliveryStep::state) > 0;
}

void DeliverySteps::confirm(Kind kind)
{
    if (const auto step = std::ranges::find(m_steps, DeliveryStep{kind, State::Begun}); step != m_steps.end())
        step->state = State::Done;
}

void DeliverySteps::confirmAll(const DeliverySteps& other)
{
    for (const DeliveryStep& step : other.m_steps) {
        if (step.state == State::Done)
            confirm(step.kind);
    }
}

DeliverySteps DeliverySteps::toResume() const
{
    DeliverySteps kept;
    for (const DeliveryStep& step : m_steps) {
        // Of two that got no response, one may still be on its way when the other has been seen to arrive.
        const int most = step.state == State::Begun ? 2 : 1;
        if (step.state != State::Refused && step.state != State::Withheld &&
            std::ranges::count(kept.m_steps, step) < most)
            kept.m_steps.push_back(step);
    }
    return kept;
}

DeliverySteps DeliverySteps::done() const
{
    DeliverySteps kept = *this;
    std::erase_if(kept.m_steps, [](const DeliveryStep& step) { return step.state != State::Done; });
    return kept;
}

Message DeliverySteps::sentence() const
{
    Message list;
    for (const DeliveryStep& step : m_steps)
        list = list.isEmpty() ? wordsFor(step) : Message::tr("%1, %2").arg(list, wordsFor(step));
    return list.isEmpty() ? list : Message::tr("Steps: %1.").arg(list);
}

} // namespace tidemark
