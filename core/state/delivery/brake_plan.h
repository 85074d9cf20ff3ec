#pragma once

#include "core/state/delivery/brake.h"
#include "core/state/records/run.h"
#include "core/state/records/run_text.h"

namespace tidemark {

/// What the change brake holds and why, for a person to approve or to take back.
struct BrakePlan {
    /// One value of one row, as the target has it and as it would have it.
    struct Sample {
        QString number;
        QString field;
        QString before;
        QString after;

        Json toJson() const;
    };
    /// The rows that have one risk from one cause.
    struct Line {
        Risk risk;
        /// Of the strategy or the dictionary that was edited.
        QString editedName;
        /// Why rows are disabled.
        Message reason;
        qint64 rows = 0;
        /// Rows with that risk which have gone unasked of late, and count towards the share.
        qint64 sentBefore = 0;
        std::vector<Sample> samples;

        Message change() const;
        Message cause() const;
        /// Whether the edit has an earlier version to go back to.
        bool canBeTakenBack() const { return !editedName.isEmpty() && risk.edit->version > 1; }
        Json toJson() const;
    };

    /// Each counts once, though it may stand in several lines. It is the number that approves the plan.
    qint64 rows = 0;
    /// How many the target has.
    qint64 delivered = 0;
    Barrier barrier;
    /// The largest first.
    std::vector<Line> lines;
    /// Changes with the rows that it holds, and with what they would be sent as.
    QString id;

    PlanApproval approval() const { return {rows, id}; }
    bool isEmpty() const { return rows == 0 && barrier.reasons().empty(); }
    bool canBeApproved() const { return rows > 0 || !barrier.unknownFields.isEmpty(); }
    /// How many rows it holds, and then the barrier's reasons, a line each.
    QString summary() const;
    Json toJson() const;
};

} // namespace tidemark
