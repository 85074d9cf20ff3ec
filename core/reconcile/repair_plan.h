#pragma once

#include "core/reconcile/job.h"

namespace tidemark {

/// What is to be done for the chosen rows of a comparison, as the hub stands now.
struct Mending {
    /// The target's row that a record is.
    struct Link {
        qint64 recordId = 0;
        QString targetId;
        /// Of the mapped row, where the target has just that; else 0.
        qint64 equalDigest = 0;
    };

    QStringList pulls;
    std::vector<qint64> deletions;
    std::vector<Link> links;
    /// Those that the target has lost.
    std::vector<qint64> recreations;
    std::vector<qint64> resendings;
    /// Those to deliver afterwards, if they are owed then.
    std::vector<qint64> deliveries;
    RepairPlan plan;

    /// It only reads.
    static Mending of(Database& database, const Route& route, const Comparison& comparison,
                      const RepairRequest& request);
};

} // namespace tidemark
