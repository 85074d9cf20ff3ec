#include "core/hub/db/sqlite_native.h"

#include "core/hub/db/sql_functions.h"

#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlDriver>
#include <QSqlError>
#include <QVariant>

#include <sqlite3.h>

#include <algorithm>
#include <span>

namespace tidemark::sqlite {
namespace {

sqlite3* handleOf(const QSqlDatabase& database)
{
    const QVariant handle = database.driver()->handle();
    return *static_cast<sqlite3* const*>(handle.constData());
}

SqlFailure failureWith(int code, const QString& words)
{
    const bool isDamage = code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
    return {isDamage ? SqlFailure::Kind::Damage : SqlFailure::Kind::Other, words};
}

void throwUnlessOk(int code)
{
    if (code != SQLITE_OK)
        throw failureWith(code, QString::fromUtf8(sqlite3_errstr(code)));
}

QByteArrayView textIn(sqlite3_value* value)
{
    const unsigned char* text = sqlite3_value_text(value);
    return {text, sqlite3_value_bytes(value)};
}

void callKeyDigest(sqlite3_context* context, int /*count*/, sqlite3_value** arguments)
{
    sqlite3_result_int64(
        context, keyDigest(sqlite3_value_int64(arguments[0]), sqlite3_value_int64(arguments[1]), textIn(arguments[2])));
}

void callHasText(sqlite3_context* context, int count, sqlite3_value** arguments)
{
    const QByteArrayView part = textIn(arguments[0]);
    const auto hasPart = [&](sqlite3_value* value) { return hasText(part, textIn(value)); };
    sqlite3_result_int(context, std::ranges::any_of(std::span(arguments + 1, count - 1), hasPart));
}

} // namespace

void configureLibrary()
{
    // Counting its memory would take a lock of the whole process for each allocation.
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

void addFunctions(const QSqlDatabase& database)
{
    constexpr int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC;
    sqlite3* handle = handleOf(database);
    throwUnlessOk(sqlite3_create_function(handle, "key_digest", 3, flags, nullptr, callKeyDigest, nullptr, nullptr));
    throwUnlessOk(sqlite3_create_function(handle, "has_text", -1, flags, nullptr, callHasText, nullptr, nullptr));
}

bool backUp(const QSqlDatabase& source, const QSqlDatabase& destination, const std::stop_token& stop)
{
    sqlite3_backup* backup = sqlite3_backup_init(handleOf(destination), "main", handleOf(source), "main");
    throwUnlessOk(backup ? SQLITE_OK : SQLITE_ERROR);
    const auto finish = qScopeGuard([backup] { sqlite3_backup_finish(backup); });
    while (!stop.stop_requested()) {
        const int code = sqlite3_backup_step(backup, 4096);
        if (code == SQLITE_DONE)
            return true;
        throwUnlessOk(code);
    }
    return false;
}

SqlFailure failureOf(const QSqlError& error)
{
    // SQLite has said nothing where the driver itself refused.
    return failureWith(error.nativeErrorCode().toInt(),
                       error.databaseText().isEmpty() ? error.driverText() : error.databaseText());
}

} // namespace tidemark::sqlite
