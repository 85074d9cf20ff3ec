#pragma once

#include "core/base/json.h"
#include "core/base/message.h"

namespace tidemark {

/// One of the calls that together bring a row into a ledger. The names of its enums are stored.
struct DeliveryStep {
    /// Link takes a record that the ledger has already for the row's own.
    enum class Kind { Link, Restore, Reopen, Save, Submit, Audit, Disable };
    /// Begun is written before the call is made, and stays where its outcome is unknown. A Withheld step waits for a
    /// person, who may make it Allowed.
    enum class State { Begun, Done, Refused, Withheld, Allowed };

    Kind kind = Kind::Save;
    State state = State::Begun;

    bool operator==(const DeliveryStep&) const = default;
};

/// How far one state of a row has got, in order, with the steps of earlier attempts that it resumes.
class DeliverySteps {
public:
    using Kind = DeliveryStep::Kind;
    using State = DeliveryStep::State;

    static DeliverySteps fromJson(const Json& json);
    /// Null for none.
    Json toJson() const;

    bool isEmpty() const { return m_steps.empty(); }
    bool has(Kind kind, State state) const;
    bool isUnanswered(Kind kind) const { return has(kind, State::Begun); }
    bool hasUnanswered() const;
    /// Whether it was carried out, or may have been.
    bool mayHave(Kind kind) const { return has(kind, State::Done) || isUnanswered(kind); }
    void add(Kind kind, State state) { m_steps.push_back({kind, state}); }
    void endLast(State state) { m_steps.back().state = state; }
    void dropLast() { m_steps.pop_back(); }
    /// Takes it that one unanswered step of that kind has been carried out.
    void confirm(Kind kind);
    /// The same for each of the steps that `other` has done.
    void confirmAll(const DeliverySteps& other);
    /// What the next attempt has to know.
    DeliverySteps toResume() const;

    /// "Steps: save (done), submit (refused)." Empty for none.
    Message sentence() const;
    /// Without those that did not succeed.
    DeliverySteps done() const;

private:
    std::vector<DeliveryStep> m_steps;
};

} // namespace tidemark
