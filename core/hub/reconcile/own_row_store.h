#pragma once

#include "core/hub/db/database.h"
#include "core/state/records/record.h"

namespace tidemark {

/// As much of a record as it takes to compare it with a row of a target or a file.
struct OwnRow {
    qint64 recordId = 0;
    QString number;
    bool isDeleted = false;
    bool isWanted = true;
    /// Nothing where the strategy neither maps nor delivers.
    std::optional<Output::Presence> presence;
    QString targetId;
    /// What the other side should have.
    QByteArray json;
    /// Of that row; may be empty.
    QString key;
};

/// Keeps the hub's side of a comparison in a temporary table that goes with the connection. Rows are compared in the
/// order of their keys, which is random on disk, and here each takes one short read.
class OwnRowStore {
public:
    /// Sets the key, and the JSON where no mapped row is stored. Only then is there a version, and only its bytes.
    using Complete = std::function<void(OwnRow& own, const Version& version)>;

    explicit OwnRowStore(Database& database) : m_database(database) {}

    /// Takes every record of the strategy as it is now. `complete` sees each once, in the order in which they arrived.
    void fill(qint64 strategyId, const Complete& complete);
    OwnRow at(qint64 recordId);

private:
    Database& m_database;
};

} // namespace tidemark
