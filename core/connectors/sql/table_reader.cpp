#include "core/connectors/sql/table_reader.h"

#include "core/connectors/sql/sql_table.h"

namespace tidemark {

Result<QStringList> TableReader::read(const std::function<Result<>(Json row)>& take, const std::stop_token& stop) const
{
    TM_TRY(const std::unique_ptr<SqlTable> table, SqlTable::open(connection, password, target, columns, zone));
    const SqlTable::Page takePage = [&](SqlSession::Rows& page) -> Result<> {
        for (std::vector<Json>& cells : page) {
            if (stop.stop_requested())
                return fail(Error::cancelled());
            Json row = Json::object();
            for (qsizetype at = 0; at < columns.size(); ++at)
                row.addMember(columns[at], std::move(cells[at]));
            TM_CHECK(take(std::move(row)));
        }
        return {};
    };
    const Result<> scanned = onlyId.isEmpty() ? table->scan(takePage) : table->readRow(table->keyOf(onlyId), takePage);
    return scanned.map([&] { return table->timeColumns(); });
}

} // namespace tidemark
