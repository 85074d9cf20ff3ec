#pragma once

#include "core/base/secret.h"
#include "core/model/connection.h"

#include <memory>

class QSqlError;

namespace tidemark {

/// One signed-in connection to a PostgreSQL or MySQL server, for one thread.
class SqlSession {
public:
    /// Each cell is text or null.
    using Rows = std::vector<std::vector<Json>>;

    /// Fails with Transient where the server cannot be reached, with Auth where it does not let the user into the
    /// database, and else with Config.
    static Result<std::unique_ptr<SqlSession>> open(const Connection& connection, const Secret& password);
    ~SqlSession();
    Q_DISABLE_COPY_MOVE(SqlSession)

    DatabaseLogin::Engine engine() const { return m_engine; }
    /// Fails with Rejected, in the server's words alone, where the values in the statement are at fault.
    Result<Rows> run(const QString& statement);
    /// The first cell of a query's answer.
    Result<QString> value(const QString& query);

    /// Statements are spelled out in full, since Qt's placeholders mistake a `?` or a `:` in a name for one of theirs,
    /// and its PostgreSQL driver would only paste the values in as well.
    QString literal(QString text) const;
    QString identifier(QString name) const;

private:
    explicit SqlSession(const Connection& connection);
    bool isMySql() const { return m_engine == DatabaseLogin::Engine::MySql; }
    Result<> signIn(const Connection& connection, const Secret& password);
    Result<> settle(const Connection& connection);
    QString wordsOf(const QSqlError& error) const;

    DatabaseLogin::Engine m_engine;
    QString m_host;
    /// In Qt's list of connections.
    QString m_name;
};

} // namespace tidemark
