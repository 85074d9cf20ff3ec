#pragma once

#include "core/hub/db/database.h"
#include "core/state/records/record.h"

namespace tidemark {

/// Finds the records of a dataset that were stored without their details.
class DetailStore {
public:
    DetailStore(Database& database, qint64 datasetId) : m_database(database), m_dataset(datasetId) {}

    /// The live ones that have not been asked for, oldest first.
    std::vector<qint64> lacking();
    /// The live records whose detail has this text somewhere in its JSON.
    std::vector<qint64> mentioning(const QString& text);
    /// Every record up to this one has been, so that one whose detail is gone costs no call in each pull.
    void markAsked(qint64 recordId);
    void markAllAsked();
    /// Whether an outdated detail counts.
    enum class Age { Fresh, Any };
    /// The list rows of the few newest live records that have a detail, other than that one.
    std::vector<Row> sampleRows(const RowKey& key, Age age, const QByteArray& otherThan = {});
    /// Whether several records have that detail from the present request, and some record has ever had another.
    bool isKnownDefault(const QByteArray& detail);
    /// Its detail is older than its list row, so it is asked for again although that row is unchanged.
    void markOutdated(qint64 recordId);
    /// Gives whether any record has a detail.
    bool markAllOutdated();
    /// The live ones with such a detail.
    std::vector<qint64> outdated();
    /// A run is to store rows without their details.
    void forgetAsked() { markAsked(0); }

private:
    Database& m_database;
    qint64 m_dataset;
};

} // namespace tidemark
