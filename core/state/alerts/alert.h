#pragma once

#include "core/project/alerts/alert_channel.h"
#include "core/project/alerts/alert_settings.h"

namespace tidemark {

/// One spell in which one rule held for one strategy.
struct Alert {
    enum class State { Firing, Acknowledged, Snoozed, Resolved };

    qint64 id = 0;
    qint64 strategyId = 0;
    QString strategy;
    AlertRule rule = AlertRule::Silence;
    /// As things last stood.
    Message text;
    Instant fired;
    /// When it was last announced. Nothing while a snooze has kept it quiet from the start.
    std::optional<Instant> announced;
    std::optional<Instant> resolved;
    bool isAcknowledged = false;
    std::optional<Instant> snoozedUntil;

    State state() const;
    QString stateText() const;
    Json toJson() const;
};

/// Something about an alert that people are told.
struct AlertEvent {
    enum class Kind { Fired, Reminder, Resolved, Test };

    qint64 id = 0;
    qint64 alertId = 0;
    QString strategy;
    AlertRule rule = AlertRule::Silence;
    Kind kind = Kind::Fired;
    Instant at;
    Message text;

    static AlertEvent test(Instant now);
    /// "Resolved: Silent source, customer in acme"
    Message headline(const QString& workspace) const;
    Json toJson() const;
};
inline constexpr Named<AlertEvent::Kind> alertEventNames[] = {{AlertEvent::Kind::Fired, "fired"},
                                                              {AlertEvent::Kind::Reminder, "reminder"},
                                                              {AlertEvent::Kind::Resolved, "resolved"},
                                                              {AlertEvent::Kind::Test, "test"}};

/// One event on its way through one channel.
struct Notification {
    enum class State { Waiting, Sent, Abandoned };

    qint64 id = 0;
    qint64 channelId = 0;
    QString channel;
    AlertEvent event;
    State state = State::Waiting;
    qint64 attempts = 0;
    Instant nextTry;
    /// Of the last attempt.
    Message problem;

    QString stateText() const;
    Json toJson() const;
};
inline constexpr Named<Notification::State> notificationStateNames[] = {{Notification::State::Waiting, "waiting"},
                                                                        {Notification::State::Sent, "sent"},
                                                                        {Notification::State::Abandoned, "abandoned"}};

/// A channel, and how its last call went.
struct ChannelStatus {
    AlertChannel channel;
    std::optional<Instant> lastCall;
    Message problem;

    QString stateText() const;
    Json toJson() const;
};

/// What a few calls to a silent strategy's source showed.
struct SourceCheck {
    enum class Outcome {
        Unchanged,
        /// It has changes, and the next pull's window holds them.
        Visible,
        /// It has changes that no pull will bring.
        Hidden,
        Failed,
    };

    Instant at;
    Outcome outcome = Outcome::Unchanged;
    Message evidence;

    Json toJson() const;
};
inline constexpr Named<SourceCheck::Outcome> sourceCheckNames[] = {{SourceCheck::Outcome::Unchanged, "unchanged"},
                                                                   {SourceCheck::Outcome::Visible, "visible"},
                                                                   {SourceCheck::Outcome::Hidden, "hidden"},
                                                                   {SourceCheck::Outcome::Failed, "failed"}};

/// What the rules on silence remember of one strategy.
struct ActivityState {
    /// When a row last came that was new, changed or deleted.
    std::optional<Instant> pulledAt;
    std::optional<Instant> writtenAt;
    /// Since the strategy was made.
    qint64 pulled = 0;
    qint64 written = 0;
    std::optional<Instant> waitingSince;
    /// When the source's count was last compared with the hub's.
    std::optional<Instant> countedAt;
    /// A read has kept a row or a detail that the source may no longer have.
    bool wantsValidation = false;
    /// Why part of the source could not be read, as with a result cap. Empty since a full read that had no such part.
    Message blindSpot;
    std::optional<SourceCheck> check;
};

} // namespace tidemark
