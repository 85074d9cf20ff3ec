#pragma once

#include "core/reconcile/snapshot.h"

/// Why two rows differ, from what the hub knows and never by guessing.
namespace tidemark {

/// Either may be missing. `own` may be a deleted record.
Diagnosis diagnoseSource(const Record* own, const Snapshot::Sighting* theirs,
                         const std::optional<Watermark>& watermark);

/// What the hub knows about a row that a target or a file has otherwise, or lacks.
struct DownstreamCase {
    const Record& record;
    Match match;
    /// The last that the target accepted.
    std::optional<DeliveryAttempt> accepted;
    /// When the other side was as it was read.
    Timestamp asOf;
    bool isThere = false;
    bool isUnlinked = false;
    /// The version that replaced the one which the other side still has, where the history has that one.
    std::optional<Version> supersededBy;
};
Diagnosis diagnoseDownstream(const DownstreamCase& known);

} // namespace tidemark
