#pragma once

#include "core/base/time.h"
#include "core/project/object_reader.h"

#include <set>

namespace tidemark {

enum class AlertRule {
    Silence,
    Undelivered,
    Failed,
    Incomplete,
    Missed,
    Lag,
    Held,
    Refused,
    SetAside,
    Drift,
    Brake,
    Throttling,
    Credentials,
    Unproven,
    Quiet,
};
inline constexpr Named<AlertRule> alertRuleNames[] = {{AlertRule::Silence, "silence"},
                                                      {AlertRule::Undelivered, "undelivered"},
                                                      {AlertRule::Failed, "failed"},
                                                      {AlertRule::Incomplete, "incomplete"},
                                                      {AlertRule::Missed, "missed"},
                                                      {AlertRule::Lag, "lag"},
                                                      {AlertRule::Held, "held"},
                                                      {AlertRule::Refused, "refused"},
                                                      {AlertRule::SetAside, "set_aside"},
                                                      {AlertRule::Drift, "drift"},
                                                      {AlertRule::Brake, "brake"},
                                                      {AlertRule::Throttling, "throttling"},
                                                      {AlertRule::Credentials, "credentials"},
                                                      {AlertRule::Unproven, "unproven"},
                                                      {AlertRule::Quiet, "quiet"}};

Message title(AlertRule rule);
bool isUsuallyOn(AlertRule rule);

/// A strategy's `alerts`: which rules watch it, and how patiently.
struct AlertSettings {
    static constexpr int mostMinutes = 366 * 24 * 60;

    /// These two count scheduled hours only.
    std::chrono::minutes silence = 30min;
    std::chrono::minutes lag = 60min;
    /// 0 for no reminders.
    std::chrono::minutes reminder = 240min;
    /// The rules that are not as isUsuallyOn() has them.
    std::set<AlertRule> switched;

    bool watches(AlertRule rule) const { return isUsuallyOn(rule) != switched.contains(rule); }

    static AlertSettings read(ObjectReader& reader);
    /// Only what differs from the usual.
    Json toJson() const;
};

} // namespace tidemark
