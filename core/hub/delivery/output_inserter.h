#pragma once

#include "core/hub/db/bulk_insert.h"
#include "core/hub/delivery/link_store.h"
#include "core/state/delivery/output.h"

namespace tidemark {

/// Stores the outputs of records that are mapped for the first time, many to a statement. Those that are not flushed
/// before it ends are not written.
class OutputInserter {
public:
    /// The rows of a strategy that looks into itself must be there for the next to find.
    enum class Pace { InBulk, OneByOne };

    OutputInserter(Database& database, qint64 strategyId, Pace pace);

    void add(const Output& output, const Links& links);
    void flush();

private:
    Database& m_database;
    qint64 m_strategy;
    Pace m_pace;
    BulkInsert m_outputs;
    BulkInsert m_needs;
};

} // namespace tidemark
