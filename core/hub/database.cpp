#include "core/hub/database.h"

#include "core/base/file_lock.h"
#include "core/base/json_parser.h"
#include "core/hub/migrations.h"

#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>

#include <atomic>
#include <map>

namespace tidemark {
namespace {

/// Thrown by a statement, and caught where its transaction began.
struct SqlFailure {
    QSqlError error;
};

/// The driver would store a null QString as NULL, and SQLite would take a leading U+FEFF for a mark of its own.
QString bindable(const QString& text)
{
    if (text.startsWith(QChar::ByteOrderMark) || text.startsWith(QChar::ByteOrderSwapped))
        return QChar(QChar::ByteOrderMark) + text;
    return text.isNull() ? QString("") : text;
}

Error describe(const SqlFailure& failure, const QString& path)
{
    const QString words = failure.error.databaseText().isEmpty() ? failure.error.text() : failure.error.databaseText();
    return {Error::Kind::Storage, Message::tr("The datahub %1 cannot be used: %2").arg(path, words),
            Message::tr("What was stored before is intact. Check that the disk has room and that the workspace folder "
                        "is writable, then try again.")};
}

} // namespace

SqlValue::SqlValue(const QString& text) : variant(bindable(text)) {}
SqlValue::SqlValue(const QByteArray& bytes) : variant(bytes.isEmpty() ? QVariant() : bytes) {}
SqlValue::SqlValue(Instant time) : variant(epochSeconds(time)) {}
SqlValue::SqlValue(Timestamp time) : variant(epochMillis(time)) {}
SqlValue::SqlValue(const Json& json) : variant(json.isNull() ? QVariant() : QString::fromUtf8(json.toUtf8())) {}
SqlValue::SqlValue(const Message& message) : SqlValue(message.isEmpty() ? Json() : message.toJson()) {}

Rows::~Rows()
{
    m_query.finish();
}

bool Rows::next()
{
    m_column = 0;
    if (m_query.next())
        return true;
    if (m_query.lastError().isValid())
        throw SqlFailure{m_query.lastError()};
    return false;
}

QVariant Rows::take()
{
    return m_query.value(m_column++);
}

Json Rows::json()
{
    return parseStoredJson(bytes());
}

std::optional<qint64> Rows::maybeInteger()
{
    const QVariant value = take();
    return value.isNull() ? std::nullopt : std::optional(value.toLongLong());
}

std::optional<QString> Rows::maybeText()
{
    const QVariant value = take();
    return value.isNull() ? std::nullopt : std::optional(value.toString());
}

std::optional<Instant> Rows::maybeInstant()
{
    const std::optional<qint64> seconds = maybeInteger();
    return seconds ? std::optional(fromEpochSeconds(*seconds)) : std::nullopt;
}

std::optional<Window> Rows::maybeWindow()
{
    const std::optional<Instant> from = maybeInstant();
    const std::optional<Instant> to = maybeInstant();
    return from && to ? std::optional(Window{*from, *to}) : std::nullopt;
}

struct Database::Parts {
    QString path;
    QSqlDatabase connection;
    std::map<std::string, QSqlQuery, std::less<>> statements;

    /// Every write passes this gate: SQLite before 3.51.3 can corrupt a hub that two connections write and
    /// checkpoint at once.
    Result<FileLock> enterGate() const { return FileLock::acquire(path + ".lock"); }
};

Database::Database(const QString& path) : m_parts(std::make_unique<Parts>())
{
    static std::atomic<quint64> serial;
    m_parts->path = path;
    m_parts->connection = QSqlDatabase::addDatabase("QSQLITE", "hub-" + QString::number(++serial));
    m_parts->connection.setDatabaseName(path);
    m_parts->connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=30000");
}

Database::~Database()
{
    const QString name = m_parts->connection.connectionName();
    m_parts.reset();
    QSqlDatabase::removeDatabase(name);
}

Result<std::unique_ptr<Database>> Database::open(const QString& path)
{
    std::unique_ptr<Database> database(new Database(path));
    try {
        if (!database->m_parts->connection.open())
            throw SqlFailure{database->m_parts->connection.lastError()};
        TM_CHECK(database->prepareHub());
    } catch (const SqlFailure& failure) {
        return fail(describe(failure, path));
    }
    return database;
}

Result<> Database::prepareHub()
{
    execute("PRAGMA foreign_keys = ON");
    execute("PRAGMA synchronous = FULL");
    execute("PRAGMA cache_size = -24000");
    const qint64 version = integer("PRAGMA user_version");
    if (version > schemaVersion()) {
        return invalid(Message::tr("A newer Tidemark made %1; it is left untouched.").arg(m_parts->path),
                       Message::tr("Install a newer Tidemark."));
    }
    if (version == schemaVersion())
        return {};
    {
        TM_TRY(const FileLock gate, m_parts->enterGate());
        execute("PRAGMA journal_mode = WAL");
    }
    return write([this] { migrate(*this); });
}

Result<> Database::runTransaction(Access access, const std::function<bool()>& work)
{
    std::optional<FileLock> gate;
    if (access == Access::Write) {
        TM_TRY(gate, m_parts->enterGate());
    }
    try {
        // QSqlDatabase::transaction() is deferred, and fails at once when it then meets another writer.
        execute(gate ? "BEGIN IMMEDIATE" : "BEGIN");
        auto rollBack = qScopeGuard([this] { QSqlQuery(m_parts->connection).exec("ROLLBACK"); });
        if (work()) {
            execute("COMMIT");
            rollBack.dismiss();
        }
        return {};
    } catch (const SqlFailure& failure) {
        return fail(describe(failure, m_parts->path));
    }
}

qint64 Database::changeCount()
{
    return read([this] { return integer("PRAGMA data_version"); }).value_or(0);
}

QSqlQuery& Database::run(std::string_view sql, Values values)
{
    auto kept = m_parts->statements.find(sql);
    if (kept == m_parts->statements.end()) {
        QSqlQuery fresh(m_parts->connection);
        fresh.setForwardOnly(true);
        if (!fresh.prepare(QString::fromUtf8(sql.data(), std::ssize(sql))))
            throw SqlFailure{fresh.lastError()};
        kept = m_parts->statements.emplace(sql, std::move(fresh)).first;
    }
    QSqlQuery& statement = kept->second;
    int place = 0;
    for (const SqlValue& value : values)
        statement.bindValue(place++, value.variant);
    if (!statement.exec())
        throw SqlFailure{statement.lastError()};
    return statement;
}

Rows Database::query(std::string_view sql, Values values)
{
    return Rows(run(sql, values));
}

void Database::execute(std::string_view sql, Values values)
{
    run(sql, values).finish();
}

qint64 Database::insert(std::string_view sql, Values values)
{
    return run(sql, values).lastInsertId().toLongLong();
}

qint64 Database::integer(std::string_view sql, Values values)
{
    Rows rows = query(sql, values);
    return rows.next() ? rows.integer() : 0;
}

} // namespace tidemark
