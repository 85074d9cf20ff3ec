#pragma once

#include "core/hub/db/database.h"
#include "core/project/mapping/dictionary.h"

namespace tidemark {

/// The values that dictionaries could not answer for, and which record each code's entry belongs to.
class InboxStore {
public:
    struct Entry {
        qint64 dictionaryId = 0;
        /// Without its count and samples.
        UnmappedValue value;
    };

    explicit InboxStore(Database& database) : m_database(database) {}

    void clear(qint64 strategyId, qint64 recordId);
    void add(qint64 strategyId, qint64 recordId, const Entry& entry);
    /// Those that hold the most rows first.
    std::vector<UnmappedValue> list(int limit);
    /// Without counts and samples.
    std::vector<UnmappedValue> ofRecord(qint64 strategyId, qint64 recordId);
    QStringList keys(qint64 dictionaryId);
    qint64 countHolding(qint64 dictionaryId);
    /// The renamed and reused codes whose records have an entry under another code.
    std::vector<UnmappedValue> movable(qint64 dictionaryId);

    std::vector<qint64> ownersOf(qint64 dictionaryId, const QString& key, qint64 datasetId);
    /// Whether a record that the entry belongs to still has the code.
    bool isInUse(qint64 dictionaryId, const QString& key);
    /// The last other code of the record whose entry belongs to it.
    std::optional<QString> formerCode(qint64 dictionaryId, const QString& key, qint64 recordId);
    void claimCode(qint64 dictionaryId, const QString& key, qint64 datasetId, qint64 recordId);
    /// A changed entry is meant for whoever has the code now, and a removed one for nobody.
    void releaseCode(qint64 dictionaryId, const QString& key, bool hasEntry);
    /// Gives the entry to the records that are held for reusing its code, and takes it from those that have left the
    /// code. Returns how many it was given to.
    qint64 handOver(qint64 dictionaryId, const QString& key);

private:
    Database& m_database;
};

} // namespace tidemark
