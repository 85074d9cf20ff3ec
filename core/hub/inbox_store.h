#pragma once

#include "core/hub/database.h"
#include "core/model/dictionary.h"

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
    QStringList keys(qint64 dictionaryId);
    qint64 countHolding(qint64 dictionaryId);
    /// The renamed and reused codes whose records have an entry under another code.
    std::vector<UnmappedValue> movable(qint64 dictionaryId);

    std::vector<qint64> ownersOf(qint64 dictionaryId, const QString& key, qint64 datasetId);
    /// Another key whose entry belongs to the record.
    std::optional<QString> formerCode(qint64 dictionaryId, const QString& key, qint64 recordId);
    void claimCode(qint64 dictionaryId, const QString& key, qint64 datasetId, qint64 recordId);
    /// A changed entry is meant for whoever has the code now, and a removed one for nobody.
    void releaseCode(qint64 dictionaryId, const EntryChange& change);
    /// Gives the entry to the records that are held for reusing its code too. Returns their number.
    qint64 acceptReuse(qint64 dictionaryId, const QString& key);

private:
    Database& m_database;
};

} // namespace tidemark
