#pragma once

#include "core/hub/db/prepared_query.h"

#include <QSqlDatabase>

#include <stop_token>
#include <thread>
#include <unordered_map>

namespace tidemark {

/// A QSQLITE connection and its prepared queries, for the thread that made it. Failures are thrown as SqlFailure.
class SqliteConnection {
public:
    enum class Mode { ReadOnly, ReadWrite };

    SqliteConnection(const QString& path, Mode mode);

    void checkThread() const;
    /// The caller finishes the query.
    PreparedQuery& run(std::string_view sql, std::span<const SqlValue> values);
    /// Never fails: after some errors SQLite has rolled back already.
    void rollBack() { m_database.rollback(); }
    /// Returns false if it was stopped.
    bool copyTo(SqliteConnection& destination, const std::stop_token& stop);

private:
    /// A name in QtSql's list of connections, which is removed with it.
    struct Registration {
        Registration();
        ~Registration() { QSqlDatabase::removeDatabase(name); }
        Q_DISABLE_COPY_MOVE(Registration)

        QString name;
    };

    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void; // NOLINT(readability-identifier-naming): the standard's name.
    };

    std::thread::id m_thread = std::this_thread::get_id();
    // In this order, since QtSql warns when a connection is removed while it is in use.
    Registration m_registration;
    QSqlDatabase m_database;
    std::unordered_map<std::string, PreparedQuery, TextHash, std::equal_to<>> m_queries;
};

} // namespace tidemark
