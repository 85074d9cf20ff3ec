#include "core/connectors/sql/sql_session.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace tidemark {
namespace {

using Kind = Error::Kind;

class PostgreSqlSession final : public SqlSession {
public:
    explicit PostgreSqlSession(const Connection& connection) : SqlSession(connection) {}
    ~PostgreSqlSession() override { QSqlDatabase::removeDatabase(m_name); }
    Q_DISABLE_COPY_MOVE(PostgreSqlSession)

private:
    /// libpq gives no code for a failure to connect.
    static constexpr Rule signInRules[] = {
        {Kind::Auth, "password|authentication|pg_hba|does not exist|permi(ssion|tted)"},
        {Kind::Config, "certificate|support SSL"},
        {Kind::Transient, ""}};
    static constexpr Rule statementRules[] = {{Kind::Transient, "^( |08|40|53|55P03|57|58|XX)"},
                                              {Kind::Config, "^(0A|25|28|3D|3F|42|55)"}};

    static Failure failureOf(const QSqlError& error)
    {
        return {error.nativeErrorCode(), error.databaseText().isEmpty() ? error.text() : error.databaseText()};
    }

    QString options() const
    {
        const QString common =
            QString("application_name=Tidemark;connect_timeout=%1;keepalives_idle=%1;tcp_user_timeout=%2;sslmode=")
                .arg(m_connection.timeout.count())
                .arg(Millis(clientTimeout()).count());
        QString trusted = trustedAuthorities();
        if (trusted.isEmpty())
            return common + "prefer";
        return common + "verify-full;sslrootcert='" + trusted.replace(u'\\', "\\\\").replace(u'\'', "\\'") + u'\'';
    }

    Result<> signIn(const Secret& password) override
    {
        const QString driver = "QPSQL";
        if (!QSqlDatabase::isDriverAvailable(driver)) {
            return fail(Kind::Config, Message::tr("Qt's driver %1 is not installed.").arg(driver),
                        installAdvice("libqt6sql6-psql"));
        }
        QSqlDatabase database = QSqlDatabase::addDatabase(driver, m_name);
        database.setHostName(m_connection.baseUrl.host());
        database.setPort(m_connection.baseUrl.port(5432));
        database.setDatabaseName(m_connection.baseUrl.path().mid(1));
        database.setConnectOptions(options());
        if (!database.open(login().user, QString::fromUtf8(password.reveal())))
            return fail(signInError(failureOf(database.lastError()), signInRules));
        TM_CHECK(run(QString("SET statement_timeout = '%1s'; SET bytea_output = hex; SET client_min_messages = error")
                         .arg(m_connection.timeout.count())));
        return {};
    }

    Result<Rows> execute(const QString& statement) override
    {
        QSqlQuery query(QSqlDatabase::database(m_name, false));
        query.setNumericalPrecisionPolicy(QSql::HighPrecision);
        if (!query.exec(statement))
            return fail(statementError(failureOf(query.lastError()), statementRules));
        Rows rows;
        const int width = query.record().count();
        while (query.next()) {
            std::vector<Json>& cells = rows.emplace_back();
            for (int column = 0; column < width; ++column)
                cells.push_back(query.isNull(column) ? Json() : Json(query.value(column).toString()));
        }
        return rows;
    }

    /// In Qt's list of connections.
    QString m_name = QUuid::createUuid().toString();
};

} // namespace

std::unique_ptr<SqlSession> makePostgreSqlSession(const Connection& connection)
{
    return std::make_unique<PostgreSqlSession>(connection);
}

} // namespace tidemark
