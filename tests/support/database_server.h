#pragma once

#include "core/connectors/sql/sql_session.h"
#include "tests/support/tool.h"

namespace tidemark::test {

/// A real PostgreSQL or MariaDB server of the test's own, on a loopback port, with an empty database "sales".
class DatabaseServer {
public:
    explicit DatabaseServer(DatabaseLogin::Engine engine);
    ~DatabaseServer() { stop(); }

    /// Signs in as the administrator.
    Connection connection() const;
    static Secret password() { return Secret("s3 'cr\\et;密"); }
    /// Signs the certificate that it shows for 127.0.0.1.
    QString caFile() const { return m_tool.path("server.crt"); }

    void start(bool offersTls = true);
    /// Without waiting for its clients.
    void stop();

    /// Runs a statement in a session that lasts. Double quotes stand for the engine's own around a name.
    /// Gives a line for each row, with | between its cells.
    QStringList sql(const QString& statement);

private:
    bool isMySql() const { return m_engine == DatabaseLogin::Engine::MySql; }
    QStringList mariaDb(const QStringList& more) const;

    DatabaseLogin::Engine m_engine;
    Tool m_tool;
    int m_port = 0;
    std::unique_ptr<SqlSession> m_session;
};

} // namespace tidemark::test
