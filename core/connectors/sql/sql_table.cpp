#include "core/connectors/sql/sql_table.h"

#include "core/base/decimal.h"
#include "core/connectors/sql/zoned_time.h"

#include <QMap>
#include <QRegularExpression>

namespace tidemark {
namespace {

using Kind = Error::Kind;

bool wouldRound(const QString& text, int places)
{
    const std::optional<Decimal> number = Decimal::parse(text);
    return number && *number != number->rounded(places);
}

bool wouldRoundAny(const QString& array, int places)
{
    static const QRegularExpression separator(R"([{},"\s]+)");
    return std::ranges::any_of(array.split(separator), [&](const QString& text) { return wouldRound(text, places); });
}

} // namespace

int SqlTable::rowsAfter(const SqlSession::Rows& page)
{
    constexpr qsizetype mostRows = 2000;
    constexpr qsizetype mostCharacters = 2 << 20;
    qsizetype characters = 1;
    for (const std::vector<Json>& row : page) {
        for (const Json& cell : row)
            characters += cell.text().size();
    }
    const qsizetype rows = std::ssize(page);
    return static_cast<int>(
        std::clamp<qsizetype>(std::min(rows * mostCharacters / characters, 16 * rows), 1, mostRows));
}

Result<std::unique_ptr<SqlTable>> SqlTable::connect(const Connection& connection, const Secret& password,
                                                    const TableSpec& target)
{
    TM_TRY(std::unique_ptr<SqlSession> session, SqlSession::open(connection, password));
    auto table = session->engine() == DatabaseLogin::Engine::MySql ? makeMySqlTable() : makePostgreSqlTable();
    table->m_session = std::move(session);
    table->m_target = target;
    table->m_table = (target.schema.isEmpty() ? "" : table->quoted(target.schema) + u'.') + table->quoted(target.table);
    return table;
}

Result<TargetShape> SqlTable::describe()
{
    using Type = TargetShape::Field::Type;
    TM_TRY(const SqlSession::Rows columns, allColumns());
    TargetShape shape;
    TM_TRY(shape.keys, uniqueIndexes());
    // The server converts text for a column of any other type.
    for (const std::vector<Json>& column : columns) {
        const bool isFlag = column[1].text() == u"boolean" || column[1].text() == u"tinyint(1)";
        shape.fields.push_back(
            {column[0].text(), isFlag ? Type::Boolean : Type::Text, column[1].text(), column[3].text() == u"1"});
    }
    return shape;
}

Result<std::unique_ptr<SqlTable>> SqlTable::open(const Connection& connection, const Secret& password,
                                                 const TableSpec& target, const QStringList& columns,
                                                 const QTimeZone& zone)
{
    TM_TRY(std::unique_ptr<SqlTable> table, connect(connection, password, target));
    table->m_names = columns;
    table->m_zone = zone;
    const Result<> fit = table->readColumns().and_then([&] { return table->checkIndex(); }).and_then([&] {
        return table->checkEngine();
    });
    if (fit)
        return table;
    // There is no row yet to take the blame.
    return fail(fit.error().kind == Kind::Rejected ? Kind::Config : fit.error().kind, fit.error().what,
                fit.error().advice);
}

Result<SqlSession::Rows> SqlTable::allColumns()
{
    TM_TRY(SqlSession::Rows rows, m_session->run(columnsQuery()));
    if (rows.empty()) {
        return fail(
            Kind::Config, Message::tr("The table %1 does not exist, or the user has no access to it.").arg(m_table),
            m_target.schema.isEmpty() && m_target.table.contains(u'.')
                ? Message::tr("Put the part before the dot in \"schema\", and only the table's name in \"table\".")
                : Message::tr("Create it or grant access to it, and check the letter case of its name."));
    }
    return rows;
}

Result<> SqlTable::readColumns()
{
    TM_TRY(const SqlSession::Rows rows, allColumns());
    QStringList present;
    for (const std::vector<Json>& row : rows) {
        present.append(row[0].text());
        if (row[3].text() == u"1" && !m_names.contains(row[0].text(), caseOfColumns()))
            m_unfilled.append(row[0].text());
    }
    QStringList missing;
    for (const QString& name : std::as_const(m_names)) {
        const auto row = std::ranges::find_if(
            rows, [&](const std::vector<Json>& one) { return one[0].text().compare(name, caseOfColumns()) == 0; });
        if (row == rows.end())
            missing.append(name);
        else
            m_columns.push_back({name, (*row)[1].text(), (*row)[2].toInteger(),
                                 static_cast<Zoned>((*row)[4].toInteger().value_or(0)), (*row)[5].text()});
    }
    if (missing.isEmpty())
        return {};
    return fail(
        Kind::Config, Message::tr("The table %1 has no column %2.").arg(m_table, quotedList(missing)),
        Message::tr("Each mapped field needs a column with the same name. The table has %1.").arg(quotedList(present)));
}

Result<QList<QStringList>> SqlTable::uniqueIndexes()
{
    TM_TRY(const SqlSession::Rows rows, m_session->run(indexesQuery()));
    QMap<QString, QStringList> indexes;
    for (const std::vector<Json>& row : rows)
        indexes[row[0].text()].append(row[1].text());
    return indexes.values();
}

Result<> SqlTable::checkIndex()
{
    TM_TRY(const QList<QStringList> indexes, uniqueIndexes());
    const auto isInKey = [this](const QString& column) {
        return m_target.key.columns.contains(column, caseOfColumns());
    };
    for (const QStringList& columns : indexes) {
        if (columns.size() == m_target.key.columns.size() && std::ranges::all_of(columns, isInKey))
            return {};
    }
    return fail(Kind::Config,
                Message::tr("The table %1 has no unique index on %2.").arg(m_table, quotedList(m_target.key.columns)),
                Message::tr("Add a primary key or a unique index on exactly these columns, or choose another key."));
}

Result<> SqlTable::checkWritable()
{
    if (!m_unfilled.isEmpty()) {
        return fail(Kind::Config,
                    Message::tr("The table %1 needs a value for %2.").arg(m_table, quotedList(m_unfilled)),
                    Message::tr("Map a field of that name, or give the column a default."));
    }
    const Row blank{Key(m_target.key.columns.size()), std::vector<Value>(m_names.size())};
    QStringList statements{insertion({&blank, 1}) + onConflict(), "SELECT " + exactKey() + " FROM " + m_table};
    if (m_target.deletes)
        statements.append("DELETE FROM " + m_table);
    for (const QString& statement : std::as_const(statements)) {
        const auto plan = m_session->run("EXPLAIN " + statement);
        if (!plan && plan.error().kind != Kind::Rejected)
            return fail(plan.error());
    }
    if (const Result<QString> statement = disabling({blank.key}); !statement)
        return fail(Kind::Config, statement.error().what);
    return {};
}

QString SqlTable::spell(const Column& /*column*/, const Value& value) const
{
    return value ? literal(*value) : QStringLiteral("NULL");
}

Result<QString> SqlTable::textFor(const Column& column, const Json& value) const
{
    if (value.type() == Json::Type::Bool && column.places)
        return value.isTrue() ? "1" : "0";
    const QString text = value.plainText();
    if (text.contains(QChar::Null) || !text.isValidUtf16())
        return fail(Kind::Rejected,
                    Message::tr("\"%1\" contains a NUL character or an incomplete character.").arg(column.name));
    if (column.places && (column.type.endsWith(u"[]") ? wouldRoundAny : wouldRound)(text, *column.places)) {
        return fail(Kind::Rejected, Message::tr("\"%1\" has more decimal places than its column (%2) can store. Widen "
                                                "the column, or round the field with the decimal filter.")
                                        .arg(column.name, column.type));
    }
    if (column.zoned == Zoned::No)
        return text;
    if (const std::optional<QString> time = zonedText(column, text))
        return *time;
    return fail(Kind::Rejected, Message::tr("\"%1\" is not a time such as 2027-01-05 08:00:00.").arg(column.name));
}

QStringList SqlTable::timeColumns() const
{
    return columnsOf(Zoned::Moment) + columnsOf(Zoned::TimeOfDay) + columnsOf(Zoned::Clock);
}

QStringList SqlTable::columnsOf(Zoned kind) const
{
    QStringList names;
    for (const Column& column : m_columns) {
        if (column.zoned == kind)
            names.append(column.name);
    }
    return names;
}

bool SqlTable::hidesOffset(const Column& column) const
{
    return column.zoned == Zoned::Moment && m_session->engine() == DatabaseLogin::Engine::MySql;
}

bool SqlTable::keyDependsOnZone() const
{
    return std::ranges::any_of(m_columns, [this](const Column& column) {
        return hidesOffset(column) && m_target.key.columns.contains(column.name);
    });
}

QString SqlTable::keyText(const QString& column, const QString& mapped) const
{
    const auto found = std::ranges::find(m_columns, column, &Column::name);
    return found == m_columns.end() || found->zoned == Zoned::No ? mapped : zonedText(*found, mapped).value_or(mapped);
}

SqlTable::Key SqlTable::keyOf(const QString& id) const
{
    Key key;
    for (const Json& part : id.isEmpty() ? std::vector<Json>() : m_target.key.valuesOf(id))
        key.append(keyText(m_target.key.columns.value(key.size()), part.text()));
    return key;
}

Result<SqlTable::Value> SqlTable::valueOf(const Column& column, const Json& value) const
{
    if (value.isNull())
        return std::nullopt;
    return textFor(column, value);
}

Result<SqlTable::Row> SqlTable::encode(const Json& mapped) const
{
    Row row;
    for (const QString& column : m_target.key.columns) {
        row.key.append(keyText(column, mapped[column].text()));
        if (row.key.last().isEmpty())
            return fail(Kind::Rejected, Message::tr("\"%1\" is empty, but it is part of the table's key.").arg(column));
    }
    row.values.reserve(m_names.size());
    for (const Column& column : m_columns) {
        // It could not be matched when it is read back, and two moments may show alike on a clock.
        if ((column.zoned == Zoned::Clock || hidesOffset(column)) && m_target.key.columns.contains(column.name) &&
            hasOffset(mapped[column.name].text()))
            return fail(Kind::Rejected, Message::tr("\"%1\" is part of the table's key, which shows no offset. Add the "
                                                    "datetime filter to the field.")
                                            .arg(column.name));
        TM_TRY(row.values.emplace_back(), valueOf(column, mapped[column.name]));
    }
    return row;
}

QString SqlTable::listOf(const QStringList& names, const std::function<QString(const QString&)>& each)
{
    QStringList parts;
    for (const QString& name : names)
        parts.append(each(name));
    return parts.join(", ");
}

QString SqlTable::quotedList(const QStringList& names) const
{
    return listOf(names, [this](const QString& name) { return quoted(name); });
}

QString SqlTable::typeOf(const QString& column) const
{
    const auto found = std::ranges::find(m_columns, column, &Column::name);
    return found == m_columns.end() ? QString() : found->type;
}

QString SqlTable::exactKey() const
{
    return listOf(m_target.key.columns, [this](const QString& name) { return exactText(name); });
}

QString SqlTable::insertion(std::span<const Row> rows) const
{
    QStringList tuples;
    for (const Row& row : rows) {
        QStringList values;
        for (const Column& column : m_columns)
            values.append(spell(column, row.values[values.size()]));
        tuples.append(values.join(u','));
    }
    return "INSERT INTO " + m_table + " (" + quotedList(m_names) + ") VALUES (" + tuples.join(u"),(") + u')';
}

QString SqlTable::where(const std::vector<Key>& keys) const
{
    const bool isSimple = m_target.key.columns.size() == 1;
    QStringList tuples;
    QStringList alternatives;
    for (const Key& key : keys) {
        tuples.append(u'(' + listOf(key, [this](const QString& text) { return literal(text); }) + u')');
        // MariaDB uses no index for a list of tuples in an UPDATE.
        QStringList parts;
        for (qsizetype at = 0; !isSimple && at < m_target.key.columns.size(); ++at)
            parts.append(quoted(m_target.key.columns[at]) + " = " + literal(key.value(at)));
        alternatives.append(parts.join(" AND "));
    }
    const QString among = " IN (" + tuples.join(u',') + u')';
    // The first half finds the rows by the index, and the second drops those that only its collation takes for them.
    return " WHERE (" + (isSimple ? quoted(m_target.key.columns.first()) + among : alternatives.join(" OR ")) +
           ") AND (" + exactKey() + u')' + among;
}

std::vector<SqlTable::Key> SqlTable::keysOf(std::span<const Row> rows)
{
    std::vector<Key> keys;
    std::ranges::transform(rows, std::back_inserter(keys), &Row::key);
    return keys;
}

QSet<SqlTable::Key> SqlTable::keysIn(const SqlSession::Rows& answer)
{
    QSet<Key> keys;
    for (const std::vector<Json>& cells : answer) {
        Key key;
        std::ranges::transform(cells, std::back_inserter(key), &Json::text);
        keys.insert(key);
    }
    return keys;
}

Result<> SqlTable::confirm(std::span<const Row> rows, const QSet<Key>& stored)
{
    if (std::ranges::all_of(rows, [&](const Row& row) { return stored.contains(row.key); }))
        return {};
    return fail(
        Kind::Rejected,
        Message::tr("The table would store this key in a different form, so it could match another row. Map the key in "
                    "the form that the table stores, or change the key column to case-sensitive text."));
}

Result<QSet<SqlTable::Key>> SqlTable::find(const std::vector<Key>& keys)
{
    return m_session->run("SELECT " + exactKey() + " FROM " + m_table + where(keys) + " FOR UPDATE").map(keysIn);
}

Result<> SqlTable::replace(const Key& key, const Row& row)
{
    QStringList assignments;
    for (qsizetype at = 0; at < m_names.size(); ++at)
        assignments.append(quoted(m_names[at]) + " = " + spell(m_columns[at], row.values[at]));
    TM_CHECK(m_session->run("UPDATE " + m_table + " SET " + assignments.join(", ") + where({key})));
    TM_TRY(const QSet<Key> stored, find({row.key}));
    return confirm({&row, 1}, stored);
}

Result<QString> SqlTable::disabling(const std::vector<Key>& keys) const
{
    QStringList assignments;
    for (const Column& column : m_columns) {
        if (const Json* wanted = m_target.disableBy.find(column.name)) {
            TM_TRY(const Value value, valueOf(column, *wanted));
            assignments.append(quoted(column.name) + " = " + spell(column, value));
        }
    }
    return (m_target.deletes ? "DELETE FROM " + m_table : "UPDATE " + m_table + " SET " + assignments.join(", ")) +
           where(keys);
}

Result<> SqlTable::disable(const std::vector<Key>& keys)
{
    TM_TRY(const QString statement, disabling(keys));
    TM_CHECK(m_session->run(statement));
    return {};
}

Result<> SqlTable::readRow(const Key& key, const Page& take)
{
    const QString texts = listOf(m_names, [this](const QString& name) { return exactText(name); });
    TM_TRY(SqlSession::Rows rows, m_session->run("SELECT " + texts + " FROM " + m_table + where({key})));
    return take(rows);
}

} // namespace tidemark
