#pragma once

#include "core/hub/database.h"
#include "core/model/record.h"

namespace tidemark {

/// Reads the records of one strategy's dataset.
class RecordStore {
public:
    RecordStore(Database& database, qint64 strategyId);

    std::vector<qint64> ids(const RecordFilter& filter, int limit = -1);
    /// With its output, where the strategy has one.
    std::optional<Record> load(qint64 id);
    /// Those that have exactly this as their code, their id or their id in the target.
    std::vector<qint64> named(const QString& text);
    std::vector<qint64> withCode(const QString& code);
    std::optional<qint64> find(const QString& sourceId);
    RecordTally tally();

    /// The id of the live record that equals this list row and has its detail already.
    std::optional<qint64> findWithDetail(const Row& row);
    /// Whether a live record says the same as this list row.
    bool has(const Row& row);
    /// How many of the records that a run stored have the code of another live record.
    qint64 countSharedNumbers(qint64 batch);

private:
    Database& m_database;
    qint64 m_strategy;
    qint64 m_dataset;
};

std::optional<Record> loadRecord(Database& database, qint64 id);
QString sourceIdOf(Database& database, qint64 recordId);
/// Newest first.
std::vector<Version> loadHistory(Database& database, qint64 recordId);

} // namespace tidemark
