#pragma once

#include "core/hub/db/database.h"

namespace tidemark {

/// The rows that one strategy disabled in its target and later updated, with a request that cannot enable them.
class RevivalStore {
public:
    RevivalStore(Database& database, qint64 strategyId) : m_database(database), m_strategy(strategyId) {}

    void add(qint64 recordId);
    void remove(qint64 recordId);
    /// Gives how many there were.
    qint64 clear();
    /// Those that the target is still meant to have.
    std::vector<qint64> records();

private:
    Database& m_database;
    qint64 m_strategy;
};

} // namespace tidemark
