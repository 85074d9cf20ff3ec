#pragma once

#include "core/hub/db/database.h"
#include "core/project/mapping/route.h"
#include "core/state/delivery/brake.h"

namespace tidemark {

/// Knows which of the fields that one strategy reads with no default are in no record. It keeps a record that has each
/// field, and for the others looks only at new versions, so its cost follows the changes.
class MissingFieldTracker {
public:
    MissingFieldTracker(Database& database, qint64 strategyId) : m_database(database), m_strategy(strategyId) {}

    /// Once the strategy's records are mapped.
    bool isDue(const Route& route);
    void take(const Route& route);

    /// Fills in the unknown fields that nobody has accepted.
    void describeIn(Barrier& barrier);
    void acceptUnknown();
    /// The paths that were last seen in a detail, and not in its list row.
    QStringList fieldsOfDetails();

private:
    struct Entry;
    std::vector<Entry> entriesFor(const Route& route);
    void search(std::vector<Entry>& entries);

    Database& m_database;
    qint64 m_strategy;
};

} // namespace tidemark
