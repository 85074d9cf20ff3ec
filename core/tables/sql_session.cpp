#include "core/tables/sql_session.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

#include <span>

namespace tidemark {
namespace {

using Kind = Error::Kind;

/// Which failures are of a kind, by a pattern for their code and their words. The first that matches counts.
struct Rule {
    Kind kind;
    const char* pattern;
};

/// libpq gives no code for a failure to connect.
constexpr Rule postgreSqlAtTheDoor[] = {{Kind::Auth, "password|authentication|pg_hba|does not exist|permi(ssion|tted)"},
                                        {Kind::Config, "certificate|support SSL"},
                                        {Kind::Transient, ""}};
constexpr Rule postgreSqlRules[] = {{Kind::Transient, "^( |08|40|53|55P03|57|58|XX)"},
                                    {Kind::Config, "^(0A|25|28|3D|3F|42|55)"}};
constexpr Rule mySqlAtTheDoor[] = {{Kind::Auth, "^(1044|1045|1049|1130|1698|1862|3118|4151) "},
                                   {Kind::Config, "^(1251|2026|2059|3159) "},
                                   {Kind::Transient, ""}};
constexpr Rule mySqlRules[] = {
    {Kind::Transient, "^( |(2...|1021|1030|1047|1053|1114|115[89]|116[01]|1180|1205|1213|1226|1317|1927|1969|3024) )"},
    {Kind::Config, "^(1044|1054|1064|1142|1143|1146|1227|1290|1364|1792|1820|1836) "}};

Kind kindOf(const QSqlError& error, std::span<const Rule> rules)
{
    const QString failure = error.nativeErrorCode() + u' ' + error.databaseText();
    for (const Rule& rule : rules) {
        if (failure.contains(QRegularExpression(rule.pattern)))
            return rule.kind;
    }
    return Kind::Rejected;
}

bool needsTls(const Connection& connection)
{
    const bool mayGoWithout =
        isLoopback(connection.baseUrl) || std::get<DatabaseLogin>(connection.login).allowUnencrypted;
    return !mayGoWithout || !connection.caFile.isEmpty();
}

/// The client waits a little longer than the server, whose own words on a timeout say more.
qint64 patience(const Connection& connection)
{
    return connection.timeout.count() + 2;
}

QString postgreSqlOptions(const Connection& connection)
{
    const QString options =
        QString("application_name=Tidemark;connect_timeout=%1;keepalives_idle=%1;tcp_user_timeout=%2;sslmode=")
            .arg(connection.timeout.count())
            .arg(patience(connection) * 1000);
    if (!needsTls(connection))
        return options + "prefer";
    QString trusted = connection.caFile.isEmpty() ? "/etc/ssl/certs/ca-certificates.crt" : connection.caFile;
    return options + "verify-full;sslrootcert='" + trusted.replace(u'\\', "\\\\").replace(u'\'', "\\'") + u'\'';
}

QString mySqlOptions(const Connection& connection)
{
    const QString options = QString("MYSQL_OPT_CONNECT_TIMEOUT=%1;MYSQL_OPT_READ_TIMEOUT=%2;MYSQL_OPT_WRITE_TIMEOUT=%2")
                                .arg(connection.timeout.count())
                                .arg(patience(connection));
    return needsTls(connection) ? options + ";SSL_CA=" + connection.caFile : options;
}

} // namespace

SqlSession::SqlSession(const Connection& connection)
    : m_engine(std::get<DatabaseLogin>(connection.login).engine), m_host(connection.baseUrl.host()),
      m_name(QUuid::createUuid().toString())
{
}

SqlSession::~SqlSession()
{
    QSqlDatabase::removeDatabase(m_name);
}

Result<std::unique_ptr<SqlSession>> SqlSession::open(const Connection& connection, const Secret& password)
{
    std::unique_ptr<SqlSession> session(new SqlSession(connection));
    const QString& caFile = connection.caFile;
    // Qt splits its options at each semicolon.
    if (!caFile.isEmpty() && (caFile.contains(u';') || !QFileInfo(caFile).isReadable()))
        return fail(Kind::Config, Message::tr("The CA file %1 cannot be read, or has a ; in its path.").arg(caFile));
    // Qt's driver cannot check the name in a certificate, so one from a public authority would prove nothing.
    if (session->isMySql() && needsTls(connection) && caFile.isEmpty()) {
        return fail(Kind::Config, Message::tr("A MySQL server on another machine needs a CA file to be trusted."),
                    Message::tr("Set ca_file to the authority that signed its certificate, or set allow_unencrypted."));
    }
    TM_CHECK(session->signIn(connection, password));
    TM_CHECK(session->settle(connection));
    return session;
}

Result<> SqlSession::signIn(const Connection& connection, const Secret& password)
{
    const QString driver = isMySql() ? "QMYSQL" : "QPSQL";
    if (!QSqlDatabase::isDriverAvailable(driver)) {
        return fail(
            Kind::Config, Message::tr("Qt's driver %1 is not installed.").arg(driver),
            Message::tr("Install the package %1.").arg(QString(isMySql() ? "libqt6sql6-mysql" : "libqt6sql6-psql")));
    }
    QSqlDatabase database = QSqlDatabase::addDatabase(driver, m_name);
    // To MySQL's client, localhost means the default socket file, whatever the port.
    database.setHostName(isMySql() && m_host == u"localhost" ? "127.0.0.1" : m_host);
    database.setPort(connection.baseUrl.port(isMySql() ? 3306 : 5432));
    database.setDatabaseName(connection.baseUrl.path().mid(1));
    database.setConnectOptions(isMySql() ? mySqlOptions(connection) : postgreSqlOptions(connection));
    if (database.open(std::get<DatabaseLogin>(connection.login).user, QString::fromUtf8(password.reveal())))
        return {};

    const QSqlError error = database.lastError();
    const Kind kind = isMySql() ? kindOf(error, mySqlAtTheDoor) : kindOf(error, postgreSqlAtTheDoor);
    if (kind == Kind::Auth) {
        return fail(kind, Message::tr("%1 refused the sign-in: %2.").arg(m_host, wordsOf(error)),
                    Message::tr("Check the user, the password and the database's name."));
    }
    return fail(kind, Message::tr("No connection to %1 could be made: %2").arg(m_host, wordsOf(error)));
}

Result<> SqlSession::settle(const Connection& connection)
{
    const QString seconds = QString::number(connection.timeout.count());
    if (!isMySql()) {
        TM_CHECK(
            run("SET statement_timeout = '" + seconds + "s'; SET bytea_output = hex; SET client_min_messages = error"));
        return {};
    }
    // The client goes on in clear where the server offers no TLS.
    TM_TRY(const Rows cipher, run("SHOW SESSION STATUS LIKE 'Ssl_cipher'"));
    if (needsTls(connection) && (cipher.empty() || cipher.front().back().text().isEmpty()))
        return fail(Kind::Config, Message::tr("%1 does not offer TLS, so nothing is sent to it.").arg(m_host));
    TM_CHECK(run("SET NAMES utf8mb4, autocommit = 1, innodb_lock_wait_timeout = " + seconds + ", lock_wait_timeout = " +
                 seconds + ", sql_mode = 'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,NO_AUTO_VALUE_ON_ZERO'"));
    return {};
}

QString SqlSession::wordsOf(const QSqlError& error) const
{
    // Further lines quote the statement or the row, and would keep refusals with one cause apart.
    static const QRegularExpression preamble("^(connection to server .*? failed: )?((ERROR|FATAL): +)?");
    const QString words = error.databaseText().section(u'\n', 0, 0).remove(preamble).simplified();
    return words.isEmpty() ? error.text() : words;
}

Result<SqlSession::Rows> SqlSession::run(const QString& statement)
{
    if (statement.contains(QChar::Null))
        return fail(Kind::Rejected, Message::tr("A name or a key has a NUL character."));
    QSqlQuery query(QSqlDatabase::database(m_name, false));
    query.setNumericalPrecisionPolicy(QSql::HighPrecision);
    if (!query.exec(statement)) {
        const QSqlError error = query.lastError();
        const Kind kind = isMySql() ? kindOf(error, mySqlRules) : kindOf(error, postgreSqlRules);
        return fail(kind, kind == Kind::Rejected
                              ? Message::verbatim(wordsOf(error))
                              : Message::tr("A statement failed at %1: %2").arg(m_host, wordsOf(error)));
    }
    Rows rows;
    const int width = query.record().count();
    while (query.next()) {
        std::vector<Json>& cells = rows.emplace_back();
        for (int column = 0; column < width; ++column)
            cells.push_back(query.isNull(column) ? Json() : Json(query.value(column).toString()));
    }
    return rows;
}

Result<QString> SqlSession::value(const QString& query)
{
    TM_TRY(const Rows rows, run(query));
    return rows.empty() ? QString() : rows.front().front().text();
}

QString SqlSession::literal(QString text) const
{
    // With its E, PostgreSQL reads a backslash in one way, whatever its settings.
    return QLatin1String(isMySql() ? "'" : "E'") + text.replace(u'\\', u"\\\\"_qs).replace(u'\'', u"''"_qs) + u'\'';
}

QString SqlSession::identifier(QString name) const
{
    const QChar quote = isMySql() ? u'`' : u'"';
    return quote + name.replace(quote, QString(2, quote)) + quote;
}

} // namespace tidemark
