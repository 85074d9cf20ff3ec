#pragma once

#include "core/reconcile/job.h"
#include "core/state/records/record.h"
#include "core/sync/row_finder.h"

namespace tidemark {

/// One record's row, as another system has it now.

/// With its detail and its clear texts, where the strategy keeps those.
Result<RowSearch> findAtSource(const ReconcileJob& job, const Record& record, const ReconcileSetup& setup,
                               CallListener& listener);

struct TargetRow {
    /// Under the names of the hub's fields. Null where it was not found.
    Json row;
    /// Nothing where the target does not tell.
    std::optional<bool> isEnabled;
    bool isAbsent = false;
    /// Those that it keeps as times and spells in its own way.
    QStringList timeFields;
};

/// `own` is the row that the target should have.
Result<TargetRow> findAtTarget(const ReconcileJob& job, const Record& record, const Json& own,
                               const ReconcileSetup& setup, CallListener& listener);

} // namespace tidemark
