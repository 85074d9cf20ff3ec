#pragma once

#include "core/hub/db/database.h"
#include "core/state/records/run.h"

namespace tidemark {

/// Keeps each run's slices, requests and rows set aside.
class EvidenceStore {
public:
    explicit EvidenceStore(Database& database) : m_database(database) {}

    void append(qint64 batch, const Evidence& evidence);
    Evidence load(qint64 batch);

private:
    Database& m_database;
};

} // namespace tidemark
