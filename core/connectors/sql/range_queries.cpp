#include "core/connectors/sql/range_queries.h"

#include "core/base/json_parser.h"
#include "core/connectors/sql/mysql_float.h"
#include "core/connectors/sql/zoned_time.h"

#include <QRegularExpression>

namespace tidemark {

Result<RangeQueries> RangeQueries::prepare(SqlTable& table, const Source& source)
{
    TM_TRY(const TargetShape shape, table.describe());
    RangeQueries queries(table);
    QStringList named;
    for (const FieldPath& path : source.id.paths())
        named.append(path.text());
    const QStringList key = named;
    named << source.number.text() << source.name.text() << source.modified.text()
          << (source.enabled ? source.enabled->field.text() : QString()) << source.table->columns;
    named.removeAll(QString());

    QStringList present;
    for (const TargetShape::Field& field : shape.fields) {
        present.append(field.path);
        const Column column = queries.columnOf(field);
        if (source.table->columns.isEmpty() || named.contains(field.path))
            queries.m_columns.push_back(column);
        if (field.path == source.modified.text())
            TM_CHECK(queries.takeTimeColumn(column, field.example));
    }
    named.removeIf([&](const QString& name) { return present.contains(name); });
    if (!named.isEmpty())
        return invalid(Message::tr("The table %1 has no column %2.").arg(table.name(), named.join(", ")),
                       Message::tr("Its columns are %1. Letter case counts.").arg(present.join(", ")));
    for (const QString& name : key)
        queries.m_key.push_back(*std::ranges::find(queries.m_columns, name, &Column::name));
    queries.m_keyIsUnique = std::ranges::any_of(shape.keys, [&](const QStringList& index) {
        return std::ranges::all_of(index, [&](const QString& name) { return key.contains(name); });
    });
    queries.m_since = source.reach.since;
    // The texts of times and of floating-point numbers must not depend on what the server's administrator has set.
    if (!queries.isMySql())
        TM_CHECK(table.session().run("SET DateStyle = ISO; SET extra_float_digits = 3"));
    return queries;
}

bool RangeQueries::hasTimesWithoutZone() const
{
    return std::ranges::any_of(
        m_columns, [](const Column& column) { return column.kind == Column::Kind::LocalTime && !column.hidesOffset; });
}

void RangeQueries::setZones(const QTimeZone& ofKey, const QTimeZone& ofOthers)
{
    for (Column& column : m_columns)
        column.zone = std::ranges::count(m_key, column.name, &Column::name) > 0 ? ofKey : ofOthers;
}

RangeQueries::Column RangeQueries::columnOf(const TargetShape::Field& field) const
{
    using Kind = Column::Kind;
    // The first that matches counts. A number that is filled with zeros is a code.
    static const std::pair<QRegularExpression, Kind> kinds[] = {
        {QRegularExpression(R"(zerofill|\[\]$)"), Kind::Text},
        {QRegularExpression(R"(^((tiny|small|medium|big)?int|integer)\b)"), Kind::Whole},
        {QRegularExpression(R"(^(numeric|decimal|real|double|float)\b)"), Kind::Number},
        {QRegularExpression("^boolean$"), Kind::Flag},
        {QRegularExpression(R"(^bit\()"), Kind::Bits},
        {QRegularExpression(R"(^(\w*(blob|binary)|geom\w+|\w*(point|linestring|polygon))\b)"), Kind::Bytes},
        {QRegularExpression("^jsonb?$"), Kind::Document},
        {QRegularExpression("^timestamp.* with time zone"), Kind::Moment},
        {QRegularExpression("^(timestamp|datetime)"), Kind::LocalTime}};
    static const QRegularExpression unlimited(R"(text|blob|bytea|json|xml|varying$|\[\]$|\(\d{4,}\))");
    const QString& type = field.example;
    Column column{field.path, m_session->identifier(field.path), Kind::Text, type.contains(unlimited)};
    if (const auto* known = std::ranges::find_if(kinds, [&](const auto& one) { return type.contains(one.first); });
        known != std::end(kinds) && (isMySql() || (known->second != Kind::Bits && known->second != Kind::Bytes)))
        column.kind = known->second;
    if (mysql_float::isType(type))
        column.kind = Kind::Single;
    column.hidesOffset = isMySql() && type.startsWith(u"timestamp");
    return column;
}

Result<> RangeQueries::takeTimeColumn(const Column& column, const QString& type)
{
    using Kind = Column::Kind;
    m_time = column;
    if (column.kind == Kind::Moment || column.kind == Kind::LocalTime)
        return {};
    if (column.kind == Kind::Whole) {
        TM_TRY(const QString text,
               m_session->value("SELECT " + textOf({{}, "MAX(" + column.quoted + u')'}) + " FROM " + m_table));
        constexpr qint64 year2001 = 1'000'000'000;
        for (const qint64 units : {1, 1000}) {
            m_unitsInSecond = units;
            if (const qint64 newest = text.toLongLong() / units;
                text.isEmpty() || (newest > year2001 && newest < 5 * year2001))
                return {};
        }
    }
    return invalid(
        Message::tr("The column %1 (%2) does not hold a date with its time of day, or epoch seconds or milliseconds.")
            .arg(column.quoted, type),
        Message::tr("Choose another column for source.modified, or remove it so that each pull reads all rows."));
}

QStringList RangeQueries::begin() const
{
    if (isMySql())
        return {"SET TRANSACTION ISOLATION LEVEL REPEATABLE READ", "START TRANSACTION READ ONLY"};
    return {"START TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"};
}

QString RangeQueries::clock() const
{
    return isMySql() ? "SELECT UNIX_TIMESTAMP()" : "SELECT floor(extract(epoch FROM now()))::bigint::text";
}

QString RangeQueries::textOf(const Column& column) const
{
    if (!isMySql())
        return column.quoted + "::text";
    if (column.kind == Column::Kind::Single)
        return mysql_float::exactText(column.quoted);
    return column.kind == Column::Kind::Bytes
               ? "HEX(" + column.quoted + u')'
               : "CAST(" + column.quoted + (column.kind == Column::Kind::Bits ? " + 0" : "") + " AS CHAR)";
}

QString RangeQueries::epochOf(const Column& column) const
{
    const QString epoch =
        column.kind == Column::Kind::Whole
            ? QString("%1 / %2").arg(column.quoted, QString::number(m_unitsInSecond))
            : QString(isMySql() ? "UNIX_TIMESTAMP(%1)" : "extract(epoch FROM %1::timestamptz)").arg(column.quoted);
    return textOf({{}, "FLOOR(" + epoch + u')'});
}

QString RangeQueries::literalFor(const Column& column, const QString& text) const
{
    // MySQL would compare a number with a text as doubles.
    static const QRegularExpression digits(R"(\A-?\d+(\.\d+)?\z)");
    const bool isNumber =
        column.kind == Column::Kind::Whole || column.kind == Column::Kind::Number || column.kind == Column::Kind::Bits;
    if (isMySql() && isNumber && text.contains(digits))
        return text;
    return column.kind == Column::Kind::Bytes ? "UNHEX(" + m_session->literal(text) + u')' : m_session->literal(text);
}

QString RangeQueries::timeLiteral(Instant time) const
{
    const qint64 seconds = epochSeconds(time);
    if (m_time->kind == Column::Kind::Whole)
        return QString::number(seconds * m_unitsInSecond);
    if (!isMySql())
        return QString(m_time->kind == Column::Kind::Moment ? "to_timestamp(%1)" : "to_timestamp(%1)::timestamp")
            .arg(seconds);
    // FROM_UNIXTIME knows no time after 2038.
    const qint64 known = std::min<qint64>(seconds, std::numeric_limits<qint32>::max());
    return QString("FROM_UNIXTIME(%1) + INTERVAL %2 SECOND").arg(known).arg(seconds - known);
}

QString RangeQueries::isWithin(const Window& window) const
{
    QString start = timeLiteral(window.from);
    // In the hour before the clocks go back, the local times still to come are earlier than the window's start.
    if (m_time->kind == Column::Kind::LocalTime)
        start = QString("LEAST(%1, %2 - INTERVAL %3)")
                    .arg(start, timeLiteral(window.from + 1h), isMySql() ? "1 HOUR" : "'1 hour'");
    return m_time->quoted + " >= " + start + " AND " + m_time->quoted + " < " + timeLiteral(window.to);
}

QString RangeQueries::from(const std::optional<Window>& window) const
{
    return " FROM " + m_table + " WHERE " + (window && m_time ? isWithin(*window) : "TRUE");
}

QString RangeQueries::keyList() const
{
    // With the table's name, since PostgreSQL would order by the selected text of that name.
    QStringList names;
    for (const Column& column : m_key)
        names.append(m_table + u'.' + column.quoted);
    return names.join(", ");
}

QString RangeQueries::hasKey() const
{
    QStringList parts;
    for (const Column& column : m_key)
        parts.append(column.quoted + " IS NOT NULL");
    return u'(' + parts.join(" AND ") + u')';
}

QString RangeQueries::keyCondition(const QString& comparison, const Json& key) const
{
    if (key.isNull())
        return {};
    QStringList values;
    for (std::size_t i = 0; i < m_key.size(); ++i)
        values.append(literalFor(m_key[i], key.items().at(i).text()));
    if (!isMySql())
        return " AND (" + keyList() + ") " + comparison + " (" + values.join(", ") + u')';
    // MariaDB uses no index to compare tuples.
    QString condition = m_key.back().quoted + u' ' + comparison + u' ' + values.last();
    for (qsizetype i = values.size() - 2; i >= 0; --i)
        condition =
            QString("(%1 %2 %3 OR %1 = %3 AND %4)").arg(m_key[i].quoted, comparison.left(1), values[i], condition);
    return " AND " + condition;
}

QString RangeQueries::count(const std::optional<Window>& window) const
{
    return "SELECT " + textOf({{}, "COUNT(*)"}) + from(window);
}

QString RangeQueries::keys(const std::optional<Window>& window, const Json& after, int most) const
{
    QStringList cells;
    for (const Column& column : m_key)
        cells.append(textOf(column));
    QStringList sizes{QString::number(50 * m_columns.size())};
    for (const Column& column : m_columns) {
        if (column.isLong)
            sizes.append("COALESCE(OCTET_LENGTH(" + (isMySql() ? column.quoted : textOf(column)) + "), 0)");
    }
    cells.append(textOf({{}, u'(' + sizes.join(" + ") + u')'}));
    return "SELECT " + cells.join(", ") + from(window) + " AND " + hasKey() + keyCondition(">", after) + " ORDER BY " +
           keyList() + " LIMIT " + QString::number(most);
}

QString RangeQueries::selectRows() const
{
    QStringList cells;
    for (const Column& column : m_columns)
        cells.append(textOf(column));
    for (const Column& column : m_columns) {
        if (column.keepsMoment())
            cells.append(epochOf(column));
    }
    cells.append(m_time ? epochOf(*m_time) : "NULL");
    return "SELECT " + cells.join(", ");
}

QString RangeQueries::rowsUpTo(const std::optional<Window>& window, const Json& after, const Json& last,
                               qint64 most) const
{
    return selectRows() + from(window) + " AND " + hasKey() + keyCondition(">", after) + keyCondition("<=", last) +
           " ORDER BY " + keyList() + " LIMIT " + QString::number(most);
}

QString RangeQueries::rowsWithoutKey(const std::optional<Window>& window, int most) const
{
    return selectRows() + from(window) + " AND NOT " + hasKey() + " LIMIT " + QString::number(most);
}

QString RangeQueries::keySharedOutside(const std::optional<Window>& window, const Json& after, const Json& last) const
{
    if (m_keyIsUnique || !window || !m_time)
        return {};
    // The hub tells keys apart that MySQL takes for equal, such as a and A.
    QStringList cells;
    QStringList exact;
    for (const Column& column : m_key) {
        cells.append("MIN(" + textOf(column) + u')');
        exact.append(isMySql() ? "HEX(" + textOf(column) + u')' : textOf(column));
    }
    const QString inWindow = "COUNT(CASE WHEN " + isWithin(*window) + " THEN 1 END)";
    return "SELECT " + cells.join(", ") +
           from(m_since ? std::optional(Window{*m_since, window->to + 24h}) : std::nullopt) + " AND (" + keyList() +
           ") IN (SELECT " + keyList() + from(window) + keyCondition(">", after) + keyCondition("<=", last) +
           ") GROUP BY " + exact.join(", ") + " HAVING " + inWindow + " BETWEEN 1 AND COUNT(*) - 1 LIMIT 1";
}

Json RangeQueries::objectOf(const Cells& cells) const
{
    using Kind = Column::Kind;
    static const QRegularExpression jsonNumber(R"(\A-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?\z)");
    Json object = Json::object();
    for (std::size_t i = 0, nextEpoch = m_columns.size(); i < m_columns.size(); ++i) {
        if (m_columns[i].keepsMoment()) {
            // Null, infinity and MySQL's zero date are no moments.
            const std::optional<qint64> epoch = cells[nextEpoch++].toInteger();
            const QString shown = cells[i].text();
            object.addMember(m_columns[i].name, epoch && !shown.startsWith(u"0000")
                                                    ? momentText(shown, fromEpochSeconds(*epoch), m_columns[i].zone)
                                                    : cells[i]);
            continue;
        }
        const Kind kind = cells[i].isNull() ? Kind::Text : m_columns[i].kind;
        const QString text = kind == Kind::Single ? mysql_float::shortened(cells[i].text()) : cells[i].text();
        const bool isNumber = kind == Kind::Whole || kind == Kind::Bits || kind == Kind::Single ||
                              (kind == Kind::Number && text.contains(jsonNumber));
        object.addMember(m_columns[i].name, isNumber                 ? Json::number(text)
                                            : kind == Kind::Flag     ? Json(text == u"true")
                                            : kind == Kind::Document ? parseJson(text.toUtf8()).value_or(cells[i])
                                                                     : cells[i]);
    }
    return object;
}

std::optional<Instant> RangeQueries::timeOf(const Cells& cells)
{
    const Instant time = fromEpochSeconds(cells.back().toInteger().value_or(0));
    return time >= earliestTime && time < latestTime ? std::optional(time) : std::nullopt;
}

} // namespace tidemark
