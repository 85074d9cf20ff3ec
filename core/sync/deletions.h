#pragma once

#include "core/hub/db/database.h"
#include "core/hub/records/record_set.h"
#include "core/project/strategy.h"
#include "core/state/records/record.h"
#include "core/state/records/run.h"

namespace tidemark {

/// Whether a full read that has a start leaves the record out: it is older than that, or undated while the read brings
/// no undated row.
bool isOutOfReach(const Source& source, const Record& record, Instant now, bool bringsUndated);

/// The strategy's live records that are not in `seen`, and that a full read should have brought.
Result<std::vector<qint64>> findMissing(Database& database, const Job& job, const RecordSet& seen, Instant now);

/// Whether so many deletions look more like a fault, or a wrong ledger, than like housekeeping.
bool brakeHolds(qint64 missing, qint64 live, int brakePercent);

struct Missing {
    std::vector<qint64> ids;
    /// Part of the source could not be read, and they may be there. However few, they then wait for a person.
    bool mayBeUnread = false;
};

/// Marks the records deleted or, where the brake holds and `confirmed` is not their exact number, only as missing.
/// For inside the run's last commit.
void applyDeletions(Database& database, const Job& job, const Missing& missing, std::optional<qint64> confirmed,
                    Run& run);

} // namespace tidemark
