#pragma once

#include "core/hub/db/database.h"
#include "core/state/records/run.h"

#include <QSet>

namespace tidemark {

/// The rows of one strategy's source that were set aside, until they arrive or a person dismisses them.
class LackingRowStore {
public:
    LackingRowStore(Database& database, qint64 strategyId) : m_database(database), m_strategy(strategyId) {}

    /// One that was dismissed stays so.
    void add(const SetAsideRow& row, qint64 batch);
    /// For a run that has read every row: what it did not set aside is mended or gone.
    void dropUnmet(qint64 batch);
    /// Those whose code that run has stored under another id.
    void dropArrived(qint64 batch);
    /// Gives how many needed a person.
    qint64 dismissAll();

    /// Those that need a person, oldest first.
    std::vector<SetAsideRow> open();
    QSet<quint64> dismissed();
    LackingRows tally();

private:
    Database& m_database;
    qint64 m_strategy;
};

} // namespace tidemark
