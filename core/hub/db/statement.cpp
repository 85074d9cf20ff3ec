#include "core/hub/db/statement.h"

#include "core/base/json_parser.h"
#include "core/hub/db/prepared_query.h"

namespace tidemark {
namespace {

/// As SQLite casts it. QVariant would round.
qint64 integerIn(const QVariant& value)
{
    return value.typeId() == QMetaType::Double ? static_cast<qint64>(value.toDouble()) : value.toLongLong();
}

} // namespace

SqlValue::SqlValue(const QString& text)
{
    // The driver would store a null string as NULL. It hands text over as UTF-16, where SQLite takes a leading U+FEFF
    // or U+FFFE for a byte order mark, so such a text is given a real one first.
    if (text.isEmpty())
        m_value = QStringLiteral("");
    else if (text.front() == QChar::ByteOrderMark || text.front() == QChar::ByteOrderSwapped)
        m_value = QString(QChar(QChar::ByteOrderMark) + text);
    else
        m_value = text;
}

SqlValue::SqlValue(const QByteArray& bytes)
{
    if (!bytes.isEmpty())
        m_value = bytes;
}

SqlValue::SqlValue(const Json& json)
{
    if (json.isNull())
        return;
    // The driver reads text as UTF-16, for which SQLite would turn these two characters into U+FFFD.
    m_value = QString::fromUtf8(json.toUtf8().replace("\uFFFE", "\\ufffe").replace("\uFFFF", "\\uffff"));
}

SqlValue::SqlValue(const Message& message) : SqlValue(message.isEmpty() ? Json() : message.toJson()) {}

Rows::~Rows()
{
    m_query.finish();
}

bool Rows::next()
{
    m_column = 0;
    m_hasRow = m_query.next();
    return m_hasRow;
}

QVariant Rows::takeColumn()
{
    return m_hasRow ? m_query.value(m_column++) : QVariant();
}

qint64 Rows::integer()
{
    return integerIn(takeColumn());
}

QString Rows::text()
{
    return takeColumn().toString();
}

QByteArray Rows::bytes()
{
    return takeColumn().toByteArray();
}

Json Rows::json()
{
    return parseStoredJson(bytes());
}

std::optional<qint64> Rows::maybeInteger()
{
    const QVariant value = takeColumn();
    return value.isNull() ? std::nullopt : std::optional(integerIn(value));
}

std::optional<QString> Rows::maybeText()
{
    const QVariant value = takeColumn();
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

} // namespace tidemark
