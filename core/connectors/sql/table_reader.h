#pragma once

#include "core/base/secret.h"
#include "core/connectors/sql/table_spec.h"
#include "core/project/connection/connection.h"

#include <QTimeZone>

#include <functional>
#include <stop_token>

namespace tidemark {

/// Reads back a whole table of a PostgreSQL or MySQL database, in bounded memory.
struct TableReader {
    Connection connection;
    Secret password;
    TableSpec target;
    QStringList columns;
    /// In which a time is given where the server names no offset for it.
    QTimeZone zone = QTimeZone::utc();
    /// Where it is given, only the row with this TargetKey::idOf() is read.
    QString onlyId;

    /// Connects, and gives `take` every row that the table had at one moment, in no stated order: an object with each
    /// column as null or as text in the server's own spelling. It succeeds only if it gave them all,
    /// and then names the columns that keep a time with its zone.
    Result<QStringList> read(const std::function<Result<>(Json row)>& take, const std::stop_token& stop) const;
};

} // namespace tidemark
