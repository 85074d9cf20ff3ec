#include "tests/support/database_server.h"

#include "core/connectors/sql/database_connector.h"
#include "tests/support/test.h"

#include <QDir>
#include <QFile>
#include <QTcpServer>

namespace tidemark::test {
namespace {

/// Debian keeps them off the path, in a folder for each version.
QString postgreSql(const QString& program)
{
    const QString versions = "/usr/lib/postgresql/";
    return versions + QDir(versions).entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0) + "/bin/" + program;
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

DatabaseServer::DatabaseServer(DatabaseLogin::Engine engine) : m_engine(engine)
{
    m_tool.makeCertificate();
    const QByteArray secret = QByteArray(password().reveal()).replace('\\', "\\\\").replace('\'', "''");
    if (isMySql()) {
        m_tool.run({"mkdir", "data"});
        m_tool.run(mariaDb({"--bootstrap"}), "CREATE DATABASE mysql;\nUSE mysql;\n" +
                                                 contentsOf("/usr/share/mysql/mysql_system_tables.sql") +
                                                 "CREATE DATABASE sales CHARACTER SET utf8mb4;\nSET NAMES utf8mb4;\n"
                                                 "FLUSH PRIVILEGES;\nGRANT ALL ON *.* TO admin IDENTIFIED BY '" +
                                                 secret + "' WITH GRANT OPTION;\n");
    } else {
        m_tool.run({postgreSql("initdb"), "data", "--username=admin", "--auth-host=scram-sha-256", "--encoding=UTF8",
                    "--no-locale", "--no-sync"});
        m_tool.run({postgreSql("postgres"), "--single", "-F", "-D", "data", "postgres"},
                   "CREATE DATABASE sales\nALTER ROLE admin PASSWORD E'" + secret + "'\n");
    }
    QTcpServer free;
    free.listen(QHostAddress::LocalHost);
    m_port = free.serverPort();
    free.close();
    start();
}

Connection DatabaseServer::connection() const
{
    return {.name = "sales",
            .baseUrl = QUrl(QString("%1://127.0.0.1:%2/sales").arg(isMySql() ? "mysql" : "postgresql").arg(m_port)),
            .type = &databaseConnector().type(),
            .settings = Json::object({{"user", "admin"}})};
}

QStringList DatabaseServer::mariaDb(const QStringList& more) const
{
    // As lax as a server can be set up, since Tidemark must not rely on its settings.
    return QStringList{"/usr/sbin/mariadbd",
                       "--no-defaults",
                       "--datadir=" + m_tool.path("data"),
                       "--tmpdir=" + m_tool.path(),
                       "--sql-mode=",
                       "--max-allowed-packet=2M",
                       "--innodb-log-file-size=16M",
                       "--innodb-flush-log-at-trx-commit=2",
                       "--debug-no-sync"} +
           more;
}

void DatabaseServer::start(bool offersTls)
{
    const QString port = "--port=" + QString::number(m_port);
    const QString key = m_tool.path("server.key");
    QStringList command;
    if (isMySql()) {
        command = mariaDb({port, "--bind-address=127.0.0.1", "--socket=socket", "--skip-name-resolve"});
        if (offersTls)
            command << "--ssl-cert=" + caFile() << "--ssl-key=" + key;
    } else {
        command = QStringList{postgreSql("postgres"), "-F", "-D", "data", "-h", "127.0.0.1", "-k", "", port};
        if (offersTls)
            command << "--ssl=on"
                    << "--ssl-cert-file=" + caFile() << "--ssl-key-file=" + key;
    }
    m_tool.start(command);
    for (int tries = 0; tries < 2000 && !m_tool.waitForExit(30); ++tries) {
        if (auto session = SqlSession::open(connection(), password())) {
            m_session = std::move(*session);
            return;
        }
    }
    stop();
    abandon("The server did not start: " + m_tool.output());
}

void DatabaseServer::stop()
{
    m_tool.stop(isMySql() ? "KILL" : "INT");
    m_session.reset(); // Only now, or a write that waits for one of its locks could still get through.
}

QStringList DatabaseServer::sql(const QString& statement)
{
    QStringList lines;
    for (const auto& row : must(m_session->run(isMySql() ? QString(statement).replace(u'"', u'`') : statement))) {
        QStringList cells;
        for (const Json& cell : row)
            cells.append(cell.isNull() ? "null" : cell.text());
        lines.append(cells.join(u'|'));
    }
    return lines;
}

} // namespace tidemark::test
