#pragma once

#include "core/state/reconcile/compared_row.h"
#include "core/state/records/record.h"
#include "core/state/records/run.h"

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

        /// The differences that the newest comparisons found.
        std::vector<std::pair<Run, ComparedRow>> drift;
        /// Where it is held: the record that it waits for, or whether a dictionary lacks one of its values.
        std::optional<RecordReference> awaited;
        bool lacksEntry = false;

        /// A comparison has found it different, and it has been neither pulled nor delivered since.
        bool hasOpenDrift(const Record& record) const;
        /// "customer → cloud: Refused. 名称重复"
        Message summary() const;
    };
    /// A version, a sending or a difference, in words.
    struct Event {
        Timestamp at;
        qint64 batch = 0;
        Message what;
        std::vector<Message> details;
        /// These three are for a sending: how it ended, the row that it carried, and the key of its call.
        std::optional<DeliveryAttempt::Outcome> outcome;
        QByteArray sent;
        QString callKey;
        bool isDrift = false;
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
