#pragma once

#include "core/hub/db/database.h"
#include "core/state/alerts/alert.h"

namespace tidemark {

/// When one strategy's rows last moved, and what its source was last found to have.
class ActivityStateStore {
public:
    ActivityStateStore(Database& database, qint64 strategyId) : m_database(database), m_strategy(strategyId) {}

    ActivityState load();
    /// `pulled` counts the rows that were new, changed or deleted.
    void noteRows(Instant at, qint64 pulled, qint64 written);
    void setWaitingSince(std::optional<Instant> since);
    void setCountedAt(Instant time);
    void setWantsValidation(bool wants);
    void setBlindSpot(const Message& reason);
    void setCheck(const SourceCheck& check);

private:
    void ensureRow();

    Database& m_database;
    qint64 m_strategy;
};

} // namespace tidemark
