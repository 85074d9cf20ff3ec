#include "core/hub/db/statement.h"

#include "core/base/json_parser.h"

#include <sqlite3.h>

namespace tidemark {
namespace {

void throwUnless(int code, int expected, sqlite3_stmt* statement)
{
    if (code != expected)
        throw SqlFailure{code, QString::fromUtf8(sqlite3_errmsg(sqlite3_db_handle(statement)))};
}

} // namespace

SqlValue::SqlValue(const QString& text)
{
    // Half a surrogate pair is left for SQLite to encode, since Qt would make a question mark of it. SQLite would take
    // a leading U+FEFF for a byte order mark, so it is given one first.
    if (text.isValidUtf16())
        m_value = Utf8{text.toUtf8()};
    else
        m_value = QChar(QChar::ByteOrderMark) + text;
}

SqlValue::SqlValue(const QByteArray& bytes)
{
    if (!bytes.isEmpty())
        m_value = bytes;
}

SqlValue::SqlValue(const Json& json)
{
    if (!json.isNull())
        m_value = Utf8{json.toUtf8()};
}

SqlValue::SqlValue(const Message& message) : SqlValue(message.isEmpty() ? Json() : message.toJson()) {}

void SqlValue::bind(sqlite3_stmt* statement, int place, bool copies) const
{
    const auto keeping = copies ? SQLITE_TRANSIENT : SQLITE_STATIC; // NOLINT(performance-no-int-to-ptr)
    int code = SQLITE_OK;
    if (const auto* number = std::get_if<qint64>(&m_value)) {
        code = sqlite3_bind_int64(statement, place, *number);
    } else if (const auto* text = std::get_if<QString>(&m_value)) {
        code = sqlite3_bind_text64(statement, place, reinterpret_cast<const char*>(text->constData()),
                                   text->size() * sizeof(QChar), keeping, SQLITE_UTF16);
    } else if (const auto* utf8 = std::get_if<Utf8>(&m_value)) {
        code = sqlite3_bind_text64(statement, place, utf8->text.constData(), utf8->text.size(), keeping, SQLITE_UTF8);
    } else if (const auto* bytes = std::get_if<QByteArray>(&m_value)) {
        code = sqlite3_bind_blob64(statement, place, bytes->constData(), bytes->size(), keeping);
    } else {
        code = sqlite3_bind_null(statement, place);
    }
    throwUnless(code, SQLITE_OK, statement);
}

Rows::~Rows()
{
    sqlite3_reset(m_statement);
}

bool Rows::next()
{
    m_column = 0;
    // One more step would start the statement over.
    if (m_hasEnded)
        return false;
    const int code = sqlite3_step(m_statement);
    m_hasEnded = code != SQLITE_ROW;
    throwUnless(code, m_hasEnded ? SQLITE_DONE : SQLITE_ROW, m_statement);
    return !m_hasEnded;
}

qint64 Rows::integer()
{
    return sqlite3_column_int64(m_statement, m_column++);
}

QString Rows::text()
{
    const auto* units = static_cast<const QChar*>(sqlite3_column_text16(m_statement, m_column));
    return QString(units, sqlite3_column_bytes16(m_statement, m_column++) / qsizetype(sizeof(QChar)));
}

QByteArray Rows::bytes()
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement, m_column));
    return {data, sqlite3_column_bytes(m_statement, m_column++)};
}

Json Rows::json()
{
    return parseStoredJson(bytes());
}

bool Rows::skipsNull()
{
    const bool isNull = sqlite3_column_type(m_statement, m_column) == SQLITE_NULL;
    m_column += isNull;
    return isNull;
}

std::optional<qint64> Rows::maybeInteger()
{
    return skipsNull() ? std::nullopt : std::optional(integer());
}

std::optional<QString> Rows::maybeText()
{
    return skipsNull() ? std::nullopt : std::optional(text());
}

std::optional<Instant> Rows::maybeInstant()
{
    return skipsNull() ? std::nullopt : std::optional(instant());
}

std::optional<Window> Rows::maybeWindow()
{
    const std::optional<Instant> from = maybeInstant();
    const std::optional<Instant> to = maybeInstant();
    return from && to ? std::optional(Window{*from, *to}) : std::nullopt;
}

} // namespace tidemark
