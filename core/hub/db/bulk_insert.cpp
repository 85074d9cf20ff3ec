#include "core/hub/db/bulk_insert.h"

namespace tidemark {

BulkInsert::BulkInsert(Database& database, std::string head, std::size_t columns)
    : m_database(database), m_head(std::move(head)), m_varies(columns)
{
    m_varies.front() = true;
}

void BulkInsert::add(Database::Values row)
{
    const std::size_t columns = m_varies.size();
    if (row.size() != columns)
        throw SqlFailure{SqlFailure::Kind::Misuse, "wrong number of values for a row"};
    m_values.insert(m_values.end(), row);
    for (std::size_t column = 0; column < columns; ++column) {
        if (!m_varies[column] && std::data(row)[column] != m_values[column]) {
            m_varies[column] = true;
            m_fullStatement.clear();
        }
    }
    if (m_values.size() == rowsInStatement * columns)
        writeFull();
}

void BulkInsert::writeFull()
{
    if (m_fullStatement.empty())
        m_fullStatement = fullStatement();
    const std::size_t columns = m_varies.size();
    std::vector<SqlValue> bound;
    bound.reserve(m_values.size());
    for (std::size_t column = 0; column < columns; ++column) {
        if (!m_varies[column])
            bound.push_back(m_values[column]);
    }
    for (std::size_t first = 0; first < m_values.size(); first += columns) {
        for (std::size_t column = 0; column < columns; ++column) {
            if (m_varies[column])
                bound.push_back(std::move(m_values[first + column]));
        }
    }
    m_values.clear();
    m_database.execute(m_fullStatement, bound);
}

void BulkInsert::flush()
{
    // One by one, or the connection would prepare and keep a statement for every length.
    const std::string statement = m_head + " VALUES " + tupleOf(m_varies.size());
    for (std::size_t first = 0; first < m_values.size(); first += m_varies.size())
        m_database.execute(statement, std::span(m_values).subspan(first, m_varies.size()));
    m_values.clear();
}

std::string BulkInsert::tupleOf(std::size_t values)
{
    std::string tuple = "(?";
    for (std::size_t value = 1; value < values; ++value)
        tuple += ", ?";
    return tuple + ')';
}

/// Such as "… SELECT column1, ?, column2 FROM (VALUES (?, ?), (?, ?))".
std::string BulkInsert::fullStatement() const
{
    std::string statement = m_head;
    std::size_t varying = 0;
    for (const bool varies : m_varies) {
        statement += varying == 0 ? " SELECT " : ", ";
        statement += varies ? "column" + std::to_string(++varying) : "?";
    }
    for (std::size_t row = 0; row < rowsInStatement; ++row)
        statement += (row == 0 ? " FROM (VALUES " : ", ") + tupleOf(varying);
    return statement + ')';
}

} // namespace tidemark
