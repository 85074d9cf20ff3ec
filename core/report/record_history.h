#pragma once

#include "core/state/records/record.h"

namespace tidemark {

/// All that happened to one record, under every strategy that takes it.
struct RecordHistory {
    struct Branch {
        QString strategy;
        /// The connection of its target; empty for none.
        QString target;
        Output output;
        /// Newest first.
        std::vector<DeliveryAttempt> attempts;

        /// "customer → cloud: Refused. 名称重复"
        Message summary() const;
    };
    /// A version or a sending, in words.
    struct Event {
        Timestamp at;
        qint64 batch = 0;
        Message what;
        std::vector<Message> details;
        /// Nothing for a version.
        std::optional<DeliveryAttempt::Outcome> outcome;
    };

    /// The one that pulled it.
    QString strategy;
    Record record;
    /// Newest first.
    std::vector<Version> versions;
    std::vector<Branch> branches;

    /// Newest first.
    std::vector<Event> events() const;
    Json toJson() const;
};

} // namespace tidemark
