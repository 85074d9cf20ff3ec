#pragma once

#include "core/base/secret.h"
#include "core/connectors/sql/database_connector.h"

#include <memory>
#include <span>

namespace tidemark {

/// One signed-in connection to a PostgreSQL or MySQL server, for one thread. A subclass talks to its engine's client.
class SqlSession {
public:
    /// Each cell is text or null.
    using Rows = std::vector<std::vector<Json>>;

    /// Fails with Transient where the server cannot be reached, with Auth where it does not let the user into the
    /// database, and else with Config. Where TLS is needed, the password goes only to a server that has proved its
    /// name.
    static Result<std::unique_ptr<SqlSession>> open(const Connection& connection, const Secret& password);
    virtual ~SqlSession() = default;
    Q_DISABLE_COPY_MOVE(SqlSession)

    DatabaseLogin::Engine engine() const { return login().engine; }
    /// Fails with Rejected, in the server's words alone, where the values in the statement are at fault.
    Result<Rows> run(const QString& statement);
    /// The first cell of a query's answer.
    Result<QString> value(const QString& query);

    /// Statements are spelled out in full, since Qt's placeholders mistake a `?` or a `:` in a name for one of theirs,
    /// and its PostgreSQL driver would only paste the values in as well.
    QString literal(QString text) const;
    QString identifier(QString name) const;

protected:
    /// As the client library tells it.
    struct Failure {
        QString code;
        QString words;
    };
    /// Which failures are of a kind, by a pattern for their code and their words. The first that matches counts.
    struct Rule {
        Error::Kind kind;
        const char* pattern;
    };

    explicit SqlSession(Connection connection)
        : m_connection(std::move(connection)), m_login(DatabaseLogin::of(m_connection))
    {
    }

    /// Also gives the session the settings that the statements rely on.
    virtual Result<> signIn(const Secret& password) = 0;
    virtual Result<Rows> execute(const QString& statement) = 0;

    const DatabaseLogin& login() const { return m_login; }
    /// The file of the authorities that may vouch for the server. Empty where it may be used without TLS.
    QString trustedAuthorities() const;
    /// The client waits a little longer than the server, whose own words on a timeout say more.
    Seconds clientTimeout() const { return m_connection.timeout + 2s; }
    Error signInError(const Failure& failure, std::span<const Rule> rules) const;
    Error statementError(const Failure& failure, std::span<const Rule> rules) const;

    const Connection m_connection;

private:
    bool isMySql() const { return engine() == DatabaseLogin::Engine::MySql; }
    static Error::Kind kindOf(const Failure& failure, std::span<const Rule> rules);

    DatabaseLogin m_login;
};

std::unique_ptr<SqlSession> makePostgreSqlSession(const Connection& connection);
std::unique_ptr<SqlSession> makeMySqlSession(const Connection& connection);

} // namespace tidemark
