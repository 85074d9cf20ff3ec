#include "core/hub/db/bulk_insert.h"

namespace tidemark {

BulkInsert::BulkInsert(Database& database, std::string head, std::size_t columns)
    : m_database(database), m_head(std::move(head)), m_columns(columns)
{
}

void BulkInsert::add(Database::Values row)
{
    if (row.size() != m_columns)
        throw SqlFailure{SqlFailure::Kind::Misuse, "wrong number of values for a row"};
    m_values.insert(m_values.end(), row);
    if (m_values.size() < rowsInStatement * m_columns)
        return;
    if (m_fullStatement.empty())
        m_fullStatement = statementFor(rowsInStatement);
    m_database.execute(m_fullStatement, m_values);
    m_values.clear();
}

void BulkInsert::flush()
{
    // One by one, or the connection would prepare and keep a statement for every length.
    const std::string statement = statementFor(1);
    for (std::size_t first = 0; first < m_values.size(); first += m_columns)
        m_database.execute(statement, std::span(m_values).subspan(first, m_columns));
    m_values.clear();
}

std::string BulkInsert::statementFor(std::size_t rows) const
{
    std::string statement = m_head + " VALUES ";
    for (std::size_t row = 0; row < rows; ++row) {
        statement += row == 0 ? "(?" : ", (?";
        for (std::size_t column = 1; column < m_columns; ++column)
            statement += ", ?";
        statement += ')';
    }
    return statement;
}

} // namespace tidemark
