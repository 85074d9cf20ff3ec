#pragma once

#include "core/base/secret.h"
#include "core/connectors/sql/table_spec.h"
#include "core/project/connection/connection.h"

#include <QTimeZone>

#include <memory>

namespace tidemark {

/// Writes mapped rows into one table of a PostgreSQL or MySQL database, for one thread.
class TableWriter {
public:
    struct Change {
        /// The mapped row, which has every column. Null to disable the row.
        Json row;
        /// TargetKey::idOf() the row as the table last took it; empty for one that it never had. Where the key has
        /// changed, the old row is moved to the new key.
        QString formerId;
        /// Whether a row that has the new key already may be overwritten.
        bool takesOver = false;
    };
    /// For each change in order: empty where it is stored, and else the server's words on why not.
    using Refusals = std::vector<Message>;

    /// Connects, and checks that the table has these columns and a unique index on the key. Fails with Transient
    /// where the server cannot be reached, and else with Auth or Config. A time with no offset is one of `zone`.
    static Result<std::unique_ptr<TableWriter>> open(const Connection& connection, const Secret& password,
                                                     const TableSpec& target, const QStringList& columns,
                                                     const QTimeZone& zone);
    virtual ~TableWriter() = default;

    /// What it does not refuse is committed when it returns. After an error, any of the changes may be stored or not,
    /// and writing them again is safe.
    virtual Result<Refusals> write(const std::vector<Change>& changes) = 0;
};

} // namespace tidemark
