#include "core/hub/db/prepared_query.h"

#include "core/hub/db/sqlite_native.h"

#include <QSqlError>

namespace tidemark {

PreparedQuery::PreparedQuery(const QSqlDatabase& database, std::string_view sql) : m_query(database)
{
    m_query.setForwardOnly(true);
    namePlaceholders(QString::fromUtf8(sql.data(), std::ssize(sql)));
}

// QtSql does not know `?1`. It also binds by name several times faster than by position, but only while no name is
// used twice. So each placeholder gets a name of its own.
void PreparedQuery::namePlaceholders(const QString& sql)
{
    QChar openQuote;
    for (qsizetype at = 0; at < sql.size();) {
        const QChar letter = sql[at++];
        if (letter == openQuote)
            openQuote = {};
        else if (openQuote.isNull() && (letter == u'\'' || letter == u'"'))
            openQuote = letter;
        if (letter != u'?' || !openQuote.isNull()) {
            m_sql += letter;
            continue;
        }
        std::size_t number = 0;
        while (at < sql.size() && sql[at].isDigit())
            number = 10 * number + sql[at++].digitValue();
        if (number == 0)
            number = m_valueCount + 1;
        m_valueCount = std::max(m_valueCount, number);
        m_placeholders.push_back({u':' + QString::number(m_placeholders.size()), number - 1});
        m_sql += m_placeholders.back().name;
    }
}

void PreparedQuery::prepare()
{
    for (Placeholder& placeholder : m_placeholders)
        placeholder.bound.reset();
    if (!m_query.prepare(m_sql))
        throw sqlite::failureOf(m_query.lastError());
}

void PreparedQuery::run(std::span<const SqlValue> values)
{
    if (values.size() != m_valueCount)
        throw SqlFailure{SqlFailure::Kind::Misuse, "wrong number of values for a statement"};
    if (!m_isPrepared)
        prepare();
    for (Placeholder& placeholder : m_placeholders) {
        // Binding is much of the cost of a bulk insert, where many values seldom change.
        if (const SqlValue& value = values[placeholder.index]; !placeholder.bound || *placeholder.bound != value) {
            m_query.bindValue(placeholder.name, value.toVariant());
            placeholder.bound = value;
        }
    }
    // After some failures the driver has dropped the statement.
    m_isPrepared = m_query.exec();
    if (!m_isPrepared)
        throw sqlite::failureOf(m_query.lastError());
}

bool PreparedQuery::next()
{
    if (m_query.next())
        return true;
    if (const QSqlError error = m_query.lastError(); error.isValid())
        throw sqlite::failureOf(error);
    return false;
}

} // namespace tidemark
