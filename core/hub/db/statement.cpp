#include "core/hub/db/statement.h"

#include "core/base/json_parser.h"
#include "core/hub/db/prepared_query.h"

#include <QVariant>

#include <charconv>

namespace tidemark {
namespace {

/// As SQLite casts it. QVariant would round.
qint64 integerIn(const QVariant& value)
{
    return value.typeId() == QMetaType::Double ? static_cast<qint64>(value.toDouble()) : value.toLongLong();
}

QString bindableText(const QString& text)
{
    // The driver would store a null string as NULL.
    if (text.isEmpty())
        return QStringLiteral("");
    // It hands text over as UTF-16, where SQLite would take either of these for a byte order mark, and drop it.
    const bool looksMarked = text.front() == QChar::ByteOrderMark || text.front() == QChar::ByteOrderSwapped;
    return looksMarked ? QChar(QChar::ByteOrderMark) + text : text;
}

} // namespace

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

QVariant SqlValue::toVariant() const
{
    if (const auto* number = std::get_if<qint64>(&m_value))
        return *number;
    if (const auto* text = std::get_if<QString>(&m_value))
        return bindableText(*text);
    if (const auto* bytes = std::get_if<QByteArray>(&m_value))
        return *bytes;
    return {};
}

SqlValue idList(std::span<const qint64> ids)
{
    std::string list = "[";
    for (const qint64 id : ids)
        list.append(list.size() > 1 ? "," : "").append(std::to_string(id));
    return QString::fromStdString(list + ']');
}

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

std::vector<qint64> Rows::ids()
{
    const QByteArray joined = bytes();
    std::vector<qint64> list;
    for (const char* next = joined.cbegin(); next < joined.cend(); ++next)
        next = std::from_chars(next, joined.cend(), list.emplace_back()).ptr;
    return list;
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
