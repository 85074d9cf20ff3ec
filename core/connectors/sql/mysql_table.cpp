#include "core/base/clock.h"
#include "core/connectors/sql/mysql_float.h"
#include "core/connectors/sql/server_zone.h"
#include "core/connectors/sql/sql_table.h"
#include "core/connectors/sql/zoned_time.h"

namespace tidemark {
namespace {

using Kind = Error::Kind;

class MySqlTable final : public SqlTable {
public:
    /// ON DUPLICATE KEY fires on any unique index, and on a key that only collates alike. So it gets just the rows that
    /// are there: should it then hit another row, it gives that one a key which is taken, and fails.
    Result<> upsert(std::span<const Row> rows) override
    {
        // The server would hang up, which looks like an outage.
        if (insertion(rows).toUtf8().size() > m_longestStatement)
            return fail(Kind::Rejected, Message::tr("The row is larger than the server's max_allowed_packet."));
        TM_TRY(const QSet<Key> present, find(keysOf(rows)));
        std::vector<Row> known;
        std::vector<Row> fresh;
        for (const Row& row : rows)
            (present.contains(row.key) ? known : fresh).push_back(row);

        if (!fresh.empty()) {
            TM_CHECK(m_session->run(insertion(fresh)));
            TM_TRY(const QSet<Key> stored, find(keysOf(fresh)));
            TM_CHECK(confirm(fresh, stored));
        }
        // A plain UPDATE has the server name the index that is really in the way.
        if (known.size() == 1)
            return replace(known.front().key, known.front());
        if (!known.empty())
            TM_CHECK(m_session->run(insertion(known) + onConflict()));
        return {};
    }

    /// The session holds a whole answer in memory, so the pages are queries of their own in one snapshot.
    Result<> scan(const Page& take) override
    {
        TM_CHECK(m_session->run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"));
        TM_CHECK(m_session->run("START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY"));
        TM_TRY(const QString total, m_session->value("SELECT COUNT(*) FROM " + m_table));
        const QString texts = listOf(m_names + m_target.key.columns, [this](const QString& name) {
            return isFloat(name) ? mysql_float::exactText(quoted(name)) : textOf(name);
        });
        const QString select = "SELECT " + texts + " FROM " + m_table + " WHERE ";
        const QString keyless = "CONCAT(" + quotedList(m_target.key.columns) + ") IS NULL";
        QString limit = " LIMIT " + QString::number(rowsInFirstPage);

        qint64 count = 0;
        for (QString next;;) {
            TM_TRY(SqlSession::Rows page, m_session->run(select + "NOT " + keyless + next + " ORDER BY " +
                                                         quotedList(m_target.key.columns) + limit));
            if (page.empty() || count > total.toLongLong())
                break;
            limit = " LIMIT " + QString::number(rowsAfter(page));
            next = " AND " + after(std::span(page.back()).last(m_target.key.columns.size()));
            count += std::ssize(page);
            TM_CHECK(take(asMapped(page)));
        }
        // A unique index lets any number of rows have a null key.
        for (const qint64 keyed = count; count < total.toLongLong();) {
            TM_TRY(SqlSession::Rows page,
                   m_session->run(select + keyless + " ORDER BY SHA2(JSON_ARRAY(" + texts + "), 256)" + limit +
                                  " OFFSET " + QString::number(count - keyed)));
            if (page.empty())
                break;
            limit = " LIMIT " + QString::number(rowsAfter(page));
            count += std::ssize(page);
            TM_CHECK(take(asMapped(page)));
        }
        if (count == total.toLongLong())
            return {};
        return fail(
            Kind::Incomplete,
            Message::tr("The table %1 has %2 rows, but reading it by key returned %3.").arg(m_table, total, count));
    }

private:
    QString isThisTable() const
    {
        return "table_schema = " + schema() + " AND table_name = " + literal(m_target.table);
    }

    QString schema() const { return m_target.schema.isEmpty() ? "DATABASE()" : literal(m_target.schema); }

    QString columnsQuery() const override
    {
        // Whether a column is required is left to the server, since a trigger may fill it unseen by this user.
        return "SELECT column_name, column_type, IF(data_type = 'bit', 0, numeric_scale), 0, "
               "CASE data_type WHEN 'timestamp' THEN 1 WHEN 'datetime' THEN 3 ELSE 0 END, '' "
               "FROM information_schema.columns WHERE " +
               isThisTable() + " ORDER BY ordinal_position";
    }

    QString indexesQuery() const override
    {
        return "SELECT index_name, column_name FROM information_schema.statistics WHERE non_unique = 0 AND " +
               isThisTable();
    }

    /// A TIMESTAMP takes no offset, and a zone with summer time has an hour that no text can name. So the session
    /// stays at the offset that the server has now, if that is one which it can be given.
    Result<> pinSessionZone()
    {
        TM_TRY(const std::vector<int> ahead, serverOffsets(*m_session, {toInstant(systemClock().now())}));
        const int offset = std::clamp(ahead.at(0), -12 * 3600, 13 * 3600);
        m_sessionZone = QTimeZone(offset);
        TM_CHECK(m_session->run("SET time_zone = " + literal(offsetText(offset))));
        return {};
    }

    std::optional<QString> zonedText(const Column& column, const QString& time) const override
    {
        return column.zoned == Zoned::Clock ? withoutOffset(time, m_zone) : movedToZone(time, m_zone, m_sessionZone);
    }

    bool isFloat(const QString& column) const { return mysql_float::isType(typeOf(column)); }

    /// With times in the source's zone, and floats without the digits that nobody wrote.
    SqlSession::Rows& asMapped(SqlSession::Rows& page) const
    {
        for (qsizetype at = 0; at < m_names.size(); ++at) {
            if (!isFloat(m_names[at]))
                continue;
            for (std::vector<Json>& cells : page) {
                if (!cells[at].isNull())
                    cells[at] = mysql_float::shortened(cells[at].text());
            }
        }
        for (const QString& column : columnsOf(Zoned::Moment)) {
            const qsizetype at = m_names.indexOf(column);
            for (std::vector<Json>& cells : page) {
                if (const std::optional<QString> time = movedToZone(cells[at].text(), m_sessionZone, m_zone))
                    cells[at] = *time;
            }
        }
        return page;
    }

    Result<> checkEngine() override
    {
        if (!columnsOf(Zoned::Moment).isEmpty())
            TM_CHECK(pinSessionZone());
        TM_TRY(const QString packet, m_session->value("SELECT @@max_allowed_packet"));
        m_longestStatement = packet.toLongLong() - 65'536;
        TM_TRY(const QString transactions, m_session->value("SELECT transactions FROM information_schema.tables "
                                                            "JOIN information_schema.engines USING (engine) WHERE " +
                                                            isThisTable()));
        if (transactions == u"YES")
            return {};
        return fail(Kind::Config, Message::tr("The table %1 cannot roll back a refused row.").arg(m_table),
                    Message::tr("Convert it with ALTER TABLE %1 ENGINE = InnoDB.").arg(m_table));
    }

    Qt::CaseSensitivity caseOfColumns() const override { return Qt::CaseInsensitive; }
    QString exactText(const QString& column) const override { return "CAST(" + textOf(column) + " AS BINARY)"; }

    QString textOf(const QString& column) const
    {
        return "CAST(" + quoted(column) + (typeOf(column).startsWith(u"bit(") ? " + 0" : "") + " AS CHAR)";
    }

    QString onConflict() const override
    {
        return " ON DUPLICATE KEY UPDATE " + listOf(m_names, [this](const QString& name) {
                   return quoted(name) + " = VALUES(" + quoted(name) + u')';
               });
    }

    QString spell(const Column& column, const Value& value) const override
    {
        // As text, a bit would get the code of its digit.
        const QString text = SqlTable::spell(column, value);
        return column.type.startsWith(u"bit(") ? "CAST(" + text + " AS UNSIGNED)" : text;
    }

    Result<QString> textFor(const Column& column, const Json& value) const override
    {
        TM_TRY(QString text, SqlTable::textFor(column, value));
        // A number that is not among the choices would pick one by its place.
        const bool hasChoices = column.type.startsWith(u"enum(") || column.type.startsWith(u"set(");
        if (hasChoices && value.toInteger() && !column.type.contains(literal(text)))
            return fail(Kind::Rejected, Message::tr("\"%1\" is not one of %2.").arg(column.name, column.type));
        return text;
    }

    /// The condition for the rows that come after this key.
    QString after(std::span<const Json> key) const
    {
        QString condition = "FALSE";
        for (qsizetype at = m_target.key.columns.size() - 1; at >= 0; --at) {
            condition = QString("(%1 > %2 OR %1 = %2 AND %3)")
                            .arg(quoted(m_target.key.columns[at]), literal(key[at].text()), condition);
        }
        return condition;
    }

    qint64 m_longestStatement = 0;
    QTimeZone m_sessionZone;
};

} // namespace

std::unique_ptr<SqlTable> makeMySqlTable()
{
    return std::make_unique<MySqlTable>();
}

} // namespace tidemark
