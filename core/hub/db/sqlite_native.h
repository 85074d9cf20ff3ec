#pragma once

#include "core/hub/db/statement.h"

#include <stop_token>

class QSqlDatabase;
class QSqlError;

/// What QtSql has no call for, done on the driver's own handle. The driver must use the same SQLite library as this
/// program, as Debian's does. Failures are thrown as SqlFailure.
namespace tidemark::sqlite {

/// Once, before the first connection.
void configureLibrary();
/// Those of sql_functions.h.
void addFunctions(const QSqlDatabase& database);
/// Replaces all that the destination holds, in one transaction. Returns false if it was stopped.
bool backUp(const QSqlDatabase& source, const QSqlDatabase& destination, const std::stop_token& stop);
/// Reads SQLite's result code in an error of the driver.
SqlFailure failureOf(const QSqlError& error);

} // namespace tidemark::sqlite
