#pragma once

#include "core/hub/db/database.h"

#include <string>
#include <vector>

namespace tidemark {

/// Inserts rows in their order, many to a statement. Rows that are not flushed before it ends are not written.
class BulkInsert {
public:
    static constexpr std::size_t rowsInStatement = 64;

    /// `head` is the statement up to its VALUES, such as "INSERT INTO link (a, b)".
    BulkInsert(Database& database, std::string head, std::size_t columns);

    void add(Database::Values row);
    void flush();

private:
    static std::string tupleOf(std::size_t values);
    std::string fullStatement() const;
    void writeFull();

    Database& m_database;
    std::string m_head;
    /// For each column. QtSql's cost is by the value, so one that a statement's rows all share is bound once.
    std::vector<bool> m_varies;
    std::string m_fullStatement;
    std::vector<SqlValue> m_values;
};

} // namespace tidemark
