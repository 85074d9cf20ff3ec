#pragma once

#include "core/hub/db/database.h"
#include "core/state/records/run.h"

namespace tidemark {

/// Keeps each run's slices, requests and rows set aside. Of the requests' bodies it keeps only the newest.
class EvidenceStore {
public:
    explicit EvidenceStore(Database& database) : m_database(database) {}

    void append(qint64 batch, const Evidence& evidence);
    /// Its requests come without their transcripts.
    Evidence load(qint64 batch, const RequestFilter& filter = {});

    /// With its transcript.
    std::optional<RequestReport> request(qint64 id);
    /// The last that carried the call with this key, with its transcript.
    std::optional<RequestReport> requestOfCall(qint64 batch, const QString& key);

    /// A condition on the request `q`: any text that is kept of it has the value of `parameter` in it.
    static std::string requestHasText(const std::string& parameter);

private:
    void addRequest(qint64 batch, const RequestReport& request);
    void trimShelves(qint64 batch);
    Database& m_database;
};

} // namespace tidemark
