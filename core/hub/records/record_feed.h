#pragma once

#include "core/hub/db/database.h"

namespace tidemark {

/// Some records of a dataset, for a reader that has to see each again whenever it changes, and where that reader
/// stands once it has.
struct RecordFeed {
    std::vector<qint64> records;
    /// Every version up to this one has been given.
    qint64 versionId = 0;
    /// While all records are being given, the last one so far.
    std::optional<qint64> recordId;
    /// Where the records come with new versions: the id of each one's.
    std::vector<qint64> versions;
    /// They are a stretch of all the records, changed or not.
    bool isOfAll = false;

    /// For a reader that has to see all the records of that strategy.
    static RecordFeed start(Database& database, qint64 strategyId);
    RecordFeed next(Database& database, qint64 strategyId, int limit) const;
    /// For a reader that has seen only so many of its records, and at least one.
    void cutTo(std::size_t count);
};

} // namespace tidemark
