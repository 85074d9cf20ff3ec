#include "core/hub/db/sqlite_connection.h"

#include "core/hub/db/sqlite_native.h"

#include <QFileInfo>
#include <QSqlError>

#include <atomic>

namespace tidemark {
namespace {

QSqlDatabase addSqliteDatabase(const QString& name)
{
    static const QString driver = "QSQLITE";
    // Once, also because QtSql sets up its list of drivers without a lock.
    static const bool isListed = [] {
        sqlite::configureLibrary();
        return QSqlDatabase::isDriverAvailable(driver);
    }();
    QSqlDatabase database = isListed ? QSqlDatabase::addDatabase(driver, name) : QSqlDatabase();
    if (!database.isValid())
        throw SqlFailure{SqlFailure::Kind::NoDriver};
    return database;
}

} // namespace

SqliteConnection::Registration::Registration()
{
    static std::atomic<quint64> count = 0;
    name = "hub-" + QString::number(++count);
}

SqliteConnection::SqliteConnection(const QString& path, Mode mode) : m_database(addSqliteDatabase(m_registration.name))
{
    QStringList options{"QSQLITE_BUSY_TIMEOUT=30000", "QSQLITE_NO_USE_EXTENDED_RESULT_CODES"};
    if (mode == Mode::ReadOnly)
        options << "QSQLITE_OPEN_READONLY";
    m_database.setConnectOptions(options.join(u';'));
    m_database.setDatabaseName(QFileInfo(path).absoluteFilePath());
    if (!m_database.open())
        throw sqlite::failureOf(m_database.lastError());
    sqlite::addFunctions(m_database);
}

void SqliteConnection::checkThread() const
{
    if (std::this_thread::get_id() != m_thread)
        throw SqlFailure{SqlFailure::Kind::Misuse, "a connection was used by a thread that did not open it"};
}

PreparedQuery& SqliteConnection::run(std::string_view sql, std::span<const SqlValue> values)
{
    checkThread();
    auto kept = m_queries.find(sql);
    if (kept == m_queries.end())
        kept = m_queries.try_emplace(std::string(sql), m_database, sql).first;
    kept->second.run(values);
    return kept->second;
}

bool SqliteConnection::copyTo(SqliteConnection& destination, const std::stop_token& stop)
{
    checkThread();
    destination.checkThread();
    return sqlite::backUp(m_database, destination.m_database, stop);
}

} // namespace tidemark
