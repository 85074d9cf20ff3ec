#include "core/connectors/sql/sql_table.h"
#include "core/connectors/sql/zoned_time.h"

namespace tidemark {
namespace {

class PostgreSqlTable final : public SqlTable {
public:
    Result<> upsert(std::span<const Row> rows) override
    {
        // A row that was there keeps its own spelling of the key, by which another's is noticed.
        TM_TRY(const SqlSession::Rows stored,
               m_session->run((suitArrays(rows) ? insertionFromArrays(rows) : insertion(rows)) + onConflict() +
                              " RETURNING " + exactKey()));
        const auto isOwn = [](const std::vector<Json>& key, const Row& row) {
            return std::ranges::equal(key, row.key, {}, &Json::text);
        };
        return std::ranges::equal(stored, rows, isOwn) ? Result<>() : confirm(rows, keysIn(stored));
    }

    Result<> scan(const Page& take) override
    {
        const QString texts = listOf(m_names, [this](const QString& name) { return exactText(name); });
        TM_CHECK(m_session->run("START TRANSACTION READ ONLY"));
        TM_CHECK(m_session->run("DECLARE whole NO SCROLL CURSOR FOR SELECT " + texts + " FROM " + m_table));
        for (int rows = rowsInFirstPage;;) {
            TM_TRY(SqlSession::Rows page, m_session->run(QString("FETCH %1 FROM whole").arg(rows)));
            if (page.empty())
                return {};
            rows = rowsAfter(page);
            TM_CHECK(take(page));
        }
    }

private:
    bool suitArrays(std::span<const Row> rows) const
    {
        constexpr std::size_t leastRows = 16;
        return rows.size() >= leastRows && std::ranges::none_of(m_columns, &QString::isEmpty, &Column::arrayType);
    }

    /// With an array for each column, the server has a few values to parse and plan, and not thousands.
    QString insertionFromArrays(std::span<const Row> rows) const
    {
        QStringList columns;
        for (const Column& column : m_columns) {
            QString array = "{";
            for (const Row& row : rows) {
                if (Value value = row.values[columns.size()])
                    array.append(u'"')
                        .append(value->replace(u'\\', u"\\\\"_qs).replace(u'"', u"\\\""_qs))
                        .append(u"\",");
                else
                    array.append(u"NULL,");
            }
            array.back() = u'}';
            columns.append("unnest(" + literal(array) + "::" + column.arrayType + u')');
        }
        return "INSERT INTO " + m_table + " (" + quotedList(m_names) + ") SELECT " + columns.join(", ");
    }

    QString columnsQuery() const override
    {
        // A trigger before each insert (bits 1, 2 and 4) may fill any column.
        return "SELECT attname, format_type(atttypid, atttypmod), information_schema._pg_numeric_scale("
               "CASE typcategory WHEN 'A' THEN typelem ELSE information_schema._pg_truetypid(a, t) END, "
               "information_schema._pg_truetypmod(a, t)), "
               "(attnotnull AND NOT atthasdef AND attidentity = '' AND typdefault IS NULL AND NOT EXISTS "
               "(SELECT FROM pg_trigger WHERE tgrelid = attrelid AND tgtype & 7 = 7))::int, "
               "CASE information_schema._pg_truetypid(a, t) WHEN 'timestamptz'::regtype THEN 1 "
               "WHEN 'timetz'::regtype THEN 2 WHEN 'timestamp'::regtype THEN 3 ELSE 0 END, "
               "CASE WHEN typtype = 'b' AND typcategory IN ('S', 'N', 'B', 'D', 'U') AND typdelim = ',' AND "
               "typarray <> 0 THEN format_type(typarray, -1) END "
               "FROM pg_attribute a JOIN pg_type t ON t.oid = atttypid "
               "WHERE attnum > 0 AND NOT attisdropped AND attrelid = to_regclass(" +
               literal(m_table) + ") ORDER BY attnum";
    }

    QString indexesQuery() const override
    {
        return "SELECT indexrelid::text, attname FROM pg_index JOIN pg_attribute ON attrelid = indrelid "
               "AND attnum = ANY (indkey[0:indnkeyatts - 1]) WHERE indisunique AND indisvalid AND indimmediate "
               "AND indpred IS NULL AND indexprs IS NULL AND indrelid = to_regclass(" +
               literal(m_table) + u')';
    }

    Qt::CaseSensitivity caseOfColumns() const override { return Qt::CaseSensitive; }
    QString exactText(const QString& column) const override { return quoted(column) + "::text COLLATE \"C\""; }

    std::optional<QString> zonedText(const Column& column, const QString& time) const override
    {
        if (column.zoned == Zoned::Clock)
            return time;
        return column.zoned == Zoned::Moment ? withOffset(time, m_zone) : timeOfDayWithOffset(time, m_zone);
    }

    QString onConflict() const override
    {
        // DO NOTHING would do for a table that is all key, but returns no row.
        return " ON CONFLICT (" + quotedList(m_target.key.columns) + ") DO UPDATE SET " +
               listOf(m_names, [this](const QString& name) {
                   return quoted(name) + " = " + (m_target.key.columns.contains(name) ? m_table : "EXCLUDED") + u'.' +
                          quoted(name);
               });
    }
};

} // namespace

std::unique_ptr<SqlTable> makePostgreSqlTable()
{
    return std::make_unique<PostgreSqlTable>();
}

} // namespace tidemark
