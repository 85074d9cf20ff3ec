#pragma once

#include "core/hub/database.h"

namespace tidemark {

/// Finds a dataset's records by the source's id or by their code. New keys gather in a small tier, so that a commit of
/// shuffled rows touches few pages however large the dataset is.
class KeyStore {
public:
    enum class Kind { SourceId, Code };

    KeyStore(Database& database, qint64 datasetId) : m_database(database), m_dataset(datasetId) {}

    std::optional<qint64> withSourceId(const QString& sourceId);
    /// Deleted records too.
    std::vector<qint64> withCode(const QString& code);
    /// A statement that selects the records, deleted ones too, whose code is not theirs alone.
    std::string selectSharingCodes() const;

    void add(qint64 recordId, const QString& sourceId, const QString& code);
    void changeCode(qint64 recordId, const QString& before, const QString& after);
    /// Counts the records that were added, and merges the small tier once it has outgrown its share.
    void settleIfDue(qint64 added);
    void removeAll();

private:
    Database& m_database;
    qint64 m_dataset;
};

} // namespace tidemark
