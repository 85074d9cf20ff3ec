#pragma once

#include "core/hub/database.h"

namespace tidemark {

/// How far one strategy has mapped its dataset, and where it has delivered.
class RouteStore {
public:
    /// Records to be mapped, and where the strategy stands once they are.
    struct Backlog {
        std::vector<qint64> records;
        qint64 versionId = 0;
        std::optional<qint64> recordId;
        /// Whether there is anything to store, even with no records.
        bool moves = false;
    };

    RouteStore(Database& database, qint64 strategyId) : m_database(database), m_strategy(strategyId) {}

    bool hasBegun();
    /// Every record where the fingerprint is a new one, else those with new versions, else the stale ones.
    Backlog backlog(const QString& fingerprint, int limit);
    void advance(const QString& fingerprint, const Backlog& done);

    std::optional<QString> address();
    void setAddress(const QString& address);

private:
    Database& m_database;
    qint64 m_strategy;
};

} // namespace tidemark
