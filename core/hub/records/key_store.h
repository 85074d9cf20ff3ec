#pragma once

#include "core/hub/db/database.h"

namespace tidemark {

/// Finds a dataset's records by the source's id or by their code, through digests that are then checked against the
/// record. New ones gather in a small table, so that a commit of shuffled rows touches few pages in any hub.
class KeyStore {
public:
    KeyStore(Database& database, qint64 datasetId) : m_database(database), m_dataset(datasetId) {}

    std::optional<qint64> withSourceId(const QString& sourceId);
    /// Deleted records too, in order. With `most`, any so many of them.
    std::vector<qint64> withCode(const QString& code, int most = -1);

    /// The keys can be found and changed only after the next flush().
    void add(qint64 recordId, const QString& sourceId, const QString& code);
    void flush();
    void changeCode(qint64 recordId, const QString& before, const QString& after);
    /// Changes the record too.
    void changeSourceId(qint64 recordId, const QString& before, const QString& after);
    /// Counts the records that were added, and merges the small table once it has outgrown its share.
    void mergeIfDue(qint64 added);
    /// Before the dataset's records are removed.
    void removeAll();

    /// A condition on the record `r`: another live record of its dataset has its code.
    static const std::string& sharesCode();
    /// A statement that selects at least every record of the hub for which that holds.
    static const std::string& mayShareCode();

private:
    enum Kind { SourceId, Code };
    struct Key {
        qint64 digest;
        qint64 recordId;
    };

    qint64 digestOf(Kind kind, const QString& text);
    void change(Kind kind, qint64 recordId, const QString& before, const QString& after);

    Database& m_database;
    qint64 m_dataset;
    std::vector<Key> m_unwritten;
};

} // namespace tidemark
