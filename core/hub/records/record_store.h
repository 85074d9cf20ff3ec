#pragma once

#include "core/hub/records/key_store.h"
#include "core/state/records/record.h"

namespace tidemark {

/// Reads the records of one strategy's dataset.
class RecordStore {
public:
    RecordStore(Database& database, qint64 strategyId);

    std::vector<qint64> ids(const RecordFilter& filter, int limit = -1);
    /// The live ones that were stored last, and that no validation has missed.
    std::vector<qint64> lastStored(int most);
    /// Those whose present version came after that one, in the order in which they arrived.
    std::vector<qint64> storedAfter(qint64 versionId);
    /// As ids(). A search reads every record, so this gives half of them to a second connection, on another thread.
    Result<std::vector<qint64>> idsOnTwoThreads(const RecordFilter& filter);
    /// With the code of each, in the order in which they arrived.
    void forEachCode(const std::function<void(qint64 id, const QString& code)>& visit);
    /// With its output, where the strategy has one.
    std::optional<Record> load(qint64 id);
    /// Gives those records in that order, with only the parts that `reader` needs.
    void skim(std::span<const qint64> ids, const FieldReader& reader, const std::function<void(const Record&)>& visit);
    /// Those that have exactly this as their code, their id or their id in the target.
    std::vector<qint64> named(const QString& text);
    std::vector<qint64> withCode(const QString& code) { return m_keys.withCode(code); }
    std::optional<qint64> find(const QString& sourceId) { return m_keys.withSourceId(sourceId); }
    RecordTally tally();

    /// The id of the live record that equals this list row and has its detail already.
    std::optional<qint64> findWithDetail(const Row& row);
    /// Whether a live record says the same as this list row.
    bool has(const Row& row);
    /// Some of the live versions that a run stored, and some that were there before it.
    std::pair<std::vector<Version>, std::vector<Version>> sampleAround(qint64 batch, int size);
    /// How many of the records that a run stored have the code of another live record.
    qint64 countSharedNumbers(qint64 batch, qint64 stored);

private:
    /// `among` is a condition on `id`, of numbers of our own.
    std::vector<qint64> select(const RecordFilter& filter, const std::string& among, int limit);
    void skimJson(std::span<const qint64> ids, const FieldReader& reader,
                  const std::function<void(const Record&)>& visit);
    /// Whether reading the whole table costs less than going through the index of its datasets.
    bool fillsTheHub();
    std::vector<TargetId> targetIdsOf(qint64 id);

    Database& m_database;
    qint64 m_strategy;
    qint64 m_dataset;
    KeyStore m_keys;
};

std::optional<Record> loadRecord(Database& database, qint64 id);
/// In that order, and without their times and flags. It gives fewer, but at least one, once it has `mostBytes`.
std::vector<Record> loadForMapping(Database& database, std::span<const qint64> ids, qsizetype mostBytes);
QString sourceIdOf(Database& database, qint64 recordId);
std::vector<QString> sourceIdsOf(Database& database, std::span<const qint64> recordIds);
/// The record as that run left it, unless retention has removed that version.
std::optional<Version> loadVersion(Database& database, qint64 recordId, qint64 batch);
/// Newest first.
std::vector<Version> loadHistory(Database& database, qint64 recordId);

} // namespace tidemark
