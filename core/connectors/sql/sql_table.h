#pragma once

#include "core/connectors/sql/sql_session.h"
#include "core/connectors/sql/table_spec.h"
#include "core/project/target/target_shape.h"

#include <QSet>
#include <QTimeZone>

#include <functional>
#include <span>

namespace tidemark {

/// A target's table, and the statements on it. A subclass has what its engine says in a way of its own.
class SqlTable {
public:
    /// The text of each column of the key, as the server gets it.
    using Key = QStringList;
    /// The text that the server gets for a column, or nothing for NULL.
    using Value = std::optional<QString>;
    struct Row {
        Key key;
        std::vector<Value> values;
    };
    using Page = std::function<Result<>(SqlSession::Rows&)>;

    /// Connects, and checks that the table has these columns and a unique index on the key. A time with no
    /// offset is one of `zone`.
    static Result<std::unique_ptr<SqlTable>> open(const Connection& connection, const Secret& password,
                                                  const TableSpec& target, const QStringList& columns,
                                                  const QTimeZone& zone);
    /// Connects, and checks nothing. `target` needs no key.
    static Result<std::unique_ptr<SqlTable>> connect(const Connection& connection, const Secret& password,
                                                     const TableSpec& target);
    virtual ~SqlTable() = default;

    SqlSession& session() { return *m_session; }
    /// In SQL, with its schema.
    const QString& name() const { return m_table; }
    /// Reads what columns and unique indexes it has.
    Result<TargetShape> describe();
    /// Has the server plan each kind of write, which shows a missing privilege and changes nothing.
    Result<> checkWritable();

    /// Fails with Rejected where the table could not keep a value as it is.
    Result<Row> encode(const Json& mapped) const;
    /// The key that TargetKey::idOf() has made this id of; empty for an empty one.
    Key keyOf(const QString& id) const;
    /// Whether a key stands for another row once the source's zone has changed.
    bool keyDependsOnZone() const;
    /// Those of the keys that the table has in this very spelling. Their rows stay locked.
    Result<QSet<Key>> find(const std::vector<Key>& keys);
    /// Fails with Rejected, and must then be rolled back, unless each row is stored under its own key and no other.
    virtual Result<> upsert(std::span<const Row> rows) = 0;
    /// Overwrites the row that has `key`, its key included.
    Result<> replace(const Key& key, const Row& row);
    Result<> disable(const std::vector<Key>& keys);
    /// Gives all rows of one moment as text, a page at a time.
    virtual Result<> scan(const Page& take) = 0;
    /// As scan(), for the row with that key.
    Result<> readRow(const Key& key, const Page& take);
    /// The columns that keep a time, and so give it back in a spelling of their own.
    QStringList timeColumns() const;

protected:
    /// How a column's values depend on a zone: it keeps a moment, a time of day with its offset, or what a clock shows.
    enum class Zoned { No, Moment, TimeOfDay, Clock };
    struct Column {
        QString name;
        /// As the server declares it, such as `decimal(12,2)`.
        QString type;
        /// The decimal places of an exact number, beyond which the server would round unasked.
        std::optional<int> places;
        Zoned zoned = Zoned::No;
        /// The type of an array from which it takes values just as it would take them one by one, if there is one.
        QString arrayType;
    };
    static constexpr int rowsInFirstPage = 16;
    /// How many rows a scan asks for next, so that a page of long ones stays within a few MiB.
    static int rowsAfter(const SqlSession::Rows& page);

    /// A query for each column's name, type, places, whether nothing but a value of ours can fill it, its Zoned and
    /// its arrayType.
    virtual QString columnsQuery() const = 0;
    /// A query for the name and a column of each unique index that holds for all rows.
    virtual QString indexesQuery() const = 0;
    virtual Result<> checkEngine() { return {}; }
    virtual Qt::CaseSensitivity caseOfColumns() const = 0;
    /// An expression for the column's text, which equals no other spelling.
    virtual QString exactText(const QString& column) const = 0;
    /// What makes an INSERT an upsert.
    virtual QString onConflict() const = 0;
    /// What the server must get to store the time that the source meant. Nothing where that cannot be told.
    /// The session keeps the server's zone, by which defaults and triggers fill the table's other columns.
    virtual std::optional<QString> zonedText(const Column& column, const QString& time) const = 0;
    /// Of a value that is not null.
    virtual Result<QString> textFor(const Column& column, const Json& value) const;
    /// In SQL.
    virtual QString spell(const Column& column, const Value& value) const;

    QString quoted(const QString& name) const { return m_session->identifier(name); }
    QString literal(const QString& text) const { return m_session->literal(text); }
    /// With commas between them.
    static QString listOf(const QStringList& names, const std::function<QString(const QString&)>& each);
    QString quotedList(const QStringList& names) const;
    QString typeOf(const QString& column) const;
    QStringList columnsOf(Zoned kind) const;
    QString exactKey() const;
    QString insertion(std::span<const Row> rows) const;
    static std::vector<Key> keysOf(std::span<const Row> rows);
    static QSet<Key> keysIn(const SqlSession::Rows& answer);
    /// Fails with Rejected unless each of the rows is among `stored`.
    static Result<> confirm(std::span<const Row> rows, const QSet<Key>& stored);

    std::unique_ptr<SqlSession> m_session;
    TableSpec m_target;
    /// In SQL, with its schema.
    QString m_table;
    QStringList m_names;
    /// In the order of m_names.
    std::vector<Column> m_columns;
    /// The source's.
    QTimeZone m_zone;

private:
    /// As columnsQuery() gives them. Fails for none.
    Result<SqlSession::Rows> allColumns();
    /// The columns of each.
    Result<QList<QStringList>> uniqueIndexes();
    Result<> readColumns();
    Result<> checkIndex();
    /// MySQL's TIMESTAMP.
    bool hidesOffset(const Column& column) const;
    QString keyText(const QString& column, const QString& mapped) const;
    Result<Value> valueOf(const Column& column, const Json& value) const;
    QString where(const std::vector<Key>& keys) const;
    Result<QString> disabling(const std::vector<Key>& keys) const;

    /// Required by the table, and not among them.
    QStringList m_unfilled;
};

std::unique_ptr<SqlTable> makePostgreSqlTable();
std::unique_ptr<SqlTable> makeMySqlTable();

} // namespace tidemark
