#pragma once

#include "core/reconcile/job.h"

namespace tidemark {

/// What is to be done for the chosen rows of a comparison, as the hub stands now.
struct RepairActions {
    /// The target's row that a record is.
    struct Link {
        qint64 recordId = 0;
        QString targetId;
        /// Of the mapped row, where the target has just that; else 0.
        qint64 equalDigest = 0;
    };

    QStringList pulls;
    std::vector<qint64> deletions;
    /// They may be among the rows that were not read or had no key, and so wait for a person however few they are.
    bool mayBeUnread = false;
    std::vector<Link> links;
    /// Those of an adoption that must not be created until a person has looked.
    std::vector<qint64> doubts;
    /// Those that the target has lost.
    std::vector<qint64> recreations;
    std::vector<qint64> resends;
    /// Those to deliver afterwards, if they are owed then.
    std::vector<qint64> deliveries;
    RepairPlan plan;

    /// It only reads. Fails for a comparison that is no longer the newest with its sides.
    static Result<RepairActions> of(Database& database, const Route& route, const Comparison& comparison,
                                    const RepairRequest& request);
};

} // namespace tidemark
