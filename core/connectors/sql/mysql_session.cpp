#include "core/connectors/sql/sql_session.h"

#include <QFile>

#include <mysql.h>

namespace tidemark {
namespace {

using Kind = Error::Kind;

/// Calls MariaDB's client library itself. Qt 6.4's driver cannot have it check the name in a certificate, and lets it
/// sign in without TLS where the server offers none.
class MySqlSession final : public SqlSession {
public:
    explicit MySqlSession(const Connection& connection) : SqlSession(connection) {}

private:
    struct Closer {
        void operator()(MYSQL* client) const { mysql_close(client); }
        void operator()(MYSQL_RES* result) const { mysql_free_result(result); }
    };

    static constexpr Rule signInRules[] = {{Kind::Auth, "^(1044|1045|1049|1130|1698|1862|3118|4151) "},
                                           {Kind::Config, "^(1251|2026|2059|3159) "},
                                           {Kind::Transient, ""}};
    static constexpr Rule statementRules[] = {
        {Kind::Transient,
         "^( |(2...|1021|1030|1047|1053|1114|115[89]|116[01]|1180|1205|1213|1226|1317|1927|1969|3024) )"},
        {Kind::Config, "^(1044|1054|1064|1142|1143|1146|1227|1290|1364|1792|1820|1836) "}};

    Failure lastFailure() const
    {
        return {QString::number(mysql_errno(m_client.get())), QString::fromUtf8(mysql_error(m_client.get()))};
    }

    bool set(mysql_option option, const void* value) { return mysql_options(m_client.get(), option, value) == 0; }
    bool setNumber(mysql_option option, qint64 number)
    {
        const auto value = static_cast<unsigned>(number);
        return set(option, &value);
    }

    bool setOptions()
    {
        const QByteArray trusted = QFile::encodeName(trustedAuthorities());
        // With this the client insists on TLS, and checks the certificate and its name before it names the user.
        const my_bool verifies = trusted.isEmpty() ? 0 : 1;
        return set(MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &verifies) &&
               (trusted.isEmpty() || set(MYSQL_OPT_SSL_CA, trusted.constData())) &&
               // Otherwise localhost means the default socket file, whatever the port.
               setNumber(MYSQL_OPT_PROTOCOL, MYSQL_PROTOCOL_TCP) && setNumber(MYSQL_OPT_LOCAL_INFILE, 0) &&
               setNumber(MYSQL_OPT_CONNECT_TIMEOUT, m_connection.timeout.count()) &&
               setNumber(MYSQL_OPT_READ_TIMEOUT, clientTimeout().count()) &&
               setNumber(MYSQL_OPT_WRITE_TIMEOUT, clientTimeout().count()) && set(MYSQL_SET_CHARSET_NAME, "utf8mb4");
    }

    Result<> signIn(const Secret& password) override
    {
        if (!m_client)
            throw std::bad_alloc();
        const QUrl& url = m_connection.baseUrl;
        if (!setOptions() ||
            !mysql_real_connect(m_client.get(), qUtf8Printable(url.host(QUrl::FullyEncoded)),
                                qUtf8Printable(login().user), password.reveal().constData(),
                                qUtf8Printable(url.path().mid(1)), static_cast<unsigned>(url.port(3306)), nullptr, 0))
            return fail(signInError(lastFailure(), signInRules));
        TM_CHECK(
            run(QString("SET NAMES utf8mb4, autocommit = 1, innodb_lock_wait_timeout = %1, lock_wait_timeout = %1, "
                        "sql_mode = 'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,NO_AUTO_VALUE_ON_ZERO'")
                    .arg(m_connection.timeout.count())));
        return {};
    }

    Result<Rows> execute(const QString& statement) override
    {
        const QByteArray bytes = statement.toUtf8();
        if (mysql_real_query(m_client.get(), bytes.constData(), static_cast<unsigned long>(bytes.size())) != 0)
            return fail(statementError(lastFailure(), statementRules));
        const unsigned width = mysql_field_count(m_client.get());
        if (width == 0)
            return Rows();
        const std::unique_ptr<MYSQL_RES, Closer> result(mysql_store_result(m_client.get()));
        if (!result)
            return fail(statementError(lastFailure(), statementRules));
        Rows rows;
        while (const char* const* row = mysql_fetch_row(result.get())) {
            const unsigned long* lengths = mysql_fetch_lengths(result.get());
            std::vector<Json>& cells = rows.emplace_back();
            for (unsigned column = 0; column < width; ++column) {
                const auto length = static_cast<qsizetype>(lengths[column]);
                cells.push_back(row[column] ? Json(QString::fromUtf8(row[column], length)) : Json());
            }
        }
        return rows;
    }

    std::unique_ptr<MYSQL, Closer> m_client{mysql_init(nullptr)};
};

} // namespace

std::unique_ptr<SqlSession> makeMySqlSession(const Connection& connection)
{
    return std::make_unique<MySqlSession>(connection);
}

} // namespace tidemark
