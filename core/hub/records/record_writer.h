#pragma once

#include "core/hub/db/bulk_insert.h"
#include "core/hub/records/id_filter.h"
#include "core/hub/records/key_store.h"
#include "core/state/records/record.h"

#include <QSet>

namespace tidemark {

/// Writes one run's rows into a dataset. Made anew inside each transaction, which it must finish().
class RecordWriter {
public:
    enum class Change { Added, Changed, None, Refused };
    struct Stored {
        qint64 recordId = 0;
        Change change = Change::None;
    };
    /// Whether the row, which has the given record id, is undated.
    using IsUndated = std::function<bool(qint64 recordId)>;
    /// Whether that record, last modified then, is kept when a row with an earlier time differs from it.
    using KeepsNewer = std::function<bool(qint64 recordId, Instant modified)>;

    /// A run that may add many records gives all its writers one `idFilter`.
    RecordWriter(Database& database, qint64 datasetId, qint64 batch, Timestamp now, IdFilter* idFilter = nullptr);

    /// Upserts by source id. A row that says the same as before makes no version, however it is spelt.
    Stored store(const Row& row, const IsUndated& isUndated, const KeepsNewer& keepsNewer = {});
    /// Erases nothing: the record gets one more version.
    void markDeleted(qint64 recordId);
    void markMissing(qint64 recordId);
    /// New rows are gathered and written many at a time. After this, other statements see all that were stored.
    void flush();
    /// Flushes, and brings the dataset's counts and keys up to date.
    void finish();

private:
    struct Known;
    std::optional<Known> find(const QString& sourceId);
    Stored update(const Known& known, Row row, bool undated, const KeepsNewer& keepsNewer);
    qint64 addVersion(qint64 recordId, std::optional<qint64> previous, const Row& row);

    Database& m_database;
    qint64 m_dataset;
    KeyStore m_keys;
    BulkInsert m_newRecords;
    BulkInsert m_newVersions;
    /// The source ids of the records that were added or given a version since the last flush().
    QSet<QString> m_unflushed;
    IdFilter* m_idFilter = nullptr;
    qint64 m_batch;
    Timestamp m_now;
    qint64 m_lastRecordId;
    qint64 m_lastVersionId;
    qint64 m_added = 0;
    qint64 m_liveAdded = 0;
};

/// The highest id that a record has ever had. Targets know rows by these, so none is given twice.
qint64 lastRecordId(Database& database);
void reserveRecordIds(Database& database, qint64 upTo);

} // namespace tidemark
