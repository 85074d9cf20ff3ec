#pragma once

#include "core/model/record.h"

namespace tidemark {

/// All that happened to one record, under every strategy that takes it.
struct RecordStory {
    struct Branch {
        QString strategy;
        /// The connection of its target; empty for none.
        QString target;
        Output output;
        /// Newest first.
        std::vector<Sending> sendings;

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
        std::optional<Sending::Outcome> outcome;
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
