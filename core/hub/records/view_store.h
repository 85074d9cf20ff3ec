#pragma once

#include "core/hub/db/database.h"
#include "core/state/records/record_view.h"

namespace tidemark {

/// The saved views of one strategy's records. The one with an empty name has the columns that were last shown.
class ViewStore {
public:
    ViewStore(Database& database, qint64 strategyId) : m_database(database), m_strategy(strategyId) {}

    /// By name.
    std::vector<RecordView> all();
    void save(const RecordView& view);
    /// Gives whether there was one.
    bool remove(const QString& name);

private:
    Database& m_database;
    qint64 m_strategy;
};

} // namespace tidemark
