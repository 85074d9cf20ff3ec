#pragma once

#include "core/state/alerts/activity.h"
#include "core/state/status.h"

#include <map>

namespace tidemark {

/// What the rules need to know of one strategy, beyond its status.
struct AlertInputs {
    static constexpr int minutesOfCalls = 10;

    /// A run has just begun, and may well put things right.
    bool isFreshlyBusy = false;
    std::optional<SkippedTimes> lastMissed;
    std::optional<Instant> lastOnTime;
    /// By connection, the last minutes in which it was called, newest first.
    std::map<QString, std::vector<CallLoad>> calls;
};

/// What the rules find. An alert whose rule is in neither set is resolved.
struct Findings {
    std::map<AlertRule, Message> holding;
    /// Their alerts stay as they are.
    std::set<AlertRule> undecided;
    bool wantsSourceCheck = false;
};

/// Touches nothing. A strategy whose schedules are off is not watched.
Findings applyRules(const StrategyStatus& status, const WorkspaceStatus& overall, const AlertInputs& inputs);

/// Moves a new or open alert on to `now`, given what its rule has found: a text, or nothing where it no longer holds.
/// Gives what people are to be told, if anything.
std::optional<AlertEvent::Kind> advance(Alert& alert, const std::optional<Message>& found,
                                        const AlertSettings& settings, Instant now);

} // namespace tidemark
