#include "core/connectors/sql/sql_session.h"

#include "core/platform/process.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringBuilder>

namespace tidemark {
namespace {

using Kind = Error::Kind;

/// Further lines quote the statement or the row, and would keep refusals with one cause apart.
QString gistOf(const QString& words)
{
    static const QRegularExpression preamble("^(connection to server .*? failed: )?((ERROR|FATAL): +)?");
    return words.section(u'\n', 0, 0).remove(preamble).simplified();
}

} // namespace

Result<std::unique_ptr<SqlSession>> SqlSession::open(const Connection& connection, const Secret& password)
{
    const QString& caFile = connection.caFile;
    // Qt splits its options at each semicolon.
    if (!caFile.isEmpty() && (caFile.contains(u';') || !QFileInfo(caFile).isReadable()))
        return fail(Kind::Config,
                    Message::tr("The CA file %1 cannot be read, or its path contains a semicolon.").arg(caFile));
    std::unique_ptr<SqlSession> session = DatabaseLogin::of(connection).engine == DatabaseLogin::Engine::MySql
                                              ? makeMySqlSession(connection)
                                              : makePostgreSqlSession(connection);
    TM_CHECK(session->signIn(password));
    return session;
}

QString SqlSession::trustedAuthorities() const
{
    if (!m_connection.caFile.isEmpty())
        return m_connection.caFile;
    return isLoopback(m_connection.baseUrl) || login().allowUnencrypted ? QString()
                                                                        : platform::trustedAuthoritiesFile();
}

Kind SqlSession::kindOf(const Failure& failure, std::span<const Rule> rules)
{
    const QString whole = failure.code + u' ' + failure.words;
    for (const Rule& rule : rules) {
        if (whole.contains(QRegularExpression(rule.pattern)))
            return rule.kind;
    }
    return Kind::Rejected;
}

Error SqlSession::signInError(const Failure& failure, std::span<const Rule> rules) const
{
    const Kind kind = kindOf(failure, rules);
    const QString host = m_connection.baseUrl.host();
    if (kind == Kind::Auth) {
        return {kind, Message::tr("%1 refused the sign-in: %2.").arg(host, gistOf(failure.words)),
                Message::tr("Check the user, the password and the database's name.")};
    }
    Error error{kind, Message::tr("Cannot connect to %1: %2").arg(host, gistOf(failure.words))};
    if (kind == Kind::Config && !trustedAuthorities().isEmpty()) {
        error.advice = Message::tr("The server must support TLS, with a certificate for %1 signed by a CA in %2.")
                           .arg(host, trustedAuthorities());
    }
    return error;
}

Error SqlSession::statementError(const Failure& failure, std::span<const Rule> rules) const
{
    const Kind kind = kindOf(failure, rules);
    const QString words = gistOf(failure.words);
    return {kind, kind == Kind::Rejected
                      ? Message::verbatim(words)
                      : Message::tr("A statement failed at %1: %2").arg(m_connection.baseUrl.host(), words)};
}

Result<SqlSession::Rows> SqlSession::run(const QString& statement)
{
    if (statement.contains(QChar::Null))
        return fail(Kind::Rejected, Message::tr("A name or key contains a NUL character."));
    return execute(statement);
}

Result<QString> SqlSession::value(const QString& query)
{
    TM_TRY(const Rows rows, run(query));
    return rows.empty() ? QString() : rows.front().front().text();
}

QString SqlSession::literal(QString text) const
{
    // With its E, PostgreSQL reads a backslash in one way, whatever its settings.
    return QLatin1String(isMySql() ? "'" : "E'") % text.replace(u'\\', u"\\\\"_qs).replace(u'\'', u"''"_qs) % u'\'';
}

QString SqlSession::identifier(QString name) const
{
    const QChar quote = isMySql() ? u'`' : u'"';
    return quote + name.replace(quote, QString(2, quote)) + quote;
}

} // namespace tidemark
