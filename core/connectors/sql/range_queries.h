#pragma once

#include "core/connectors/sql/sql_table.h"
#include "core/project/source/source.h"

namespace tidemark {

/// The queries that read a table or a view by ranges of its key, and what their cells mean. None of them writes.
class RangeQueries {
public:
    using Cells = std::vector<Json>;

    /// Checks that the table has the columns which the source names, and that its time column holds times.
    static Result<RangeQueries> prepare(SqlTable& table, const Source& source);

    /// Whether a column's times stand for no moment until a zone is given.
    bool hasTimesWithoutZone() const;
    /// The zones in which moments are written. That of the key must never change, or every row would get a new id.
    void setZones(const QTimeZone& ofKey, const QTimeZone& ofOthers);

    /// A transaction in which the queries below see one state of the table.
    QStringList begin() const;
    /// The server's clock, in epoch seconds.
    QString clock() const;
    QString count(const std::optional<Window>& window) const;
    /// The next keys in order, each followed by about the size of its row. `after` is a list of texts, or null.
    QString keys(const std::optional<Window>& window, const Json& after, int most) const;
    /// The rows up to that key, and all that share it.
    QString rowsUpTo(const std::optional<Window>& window, const Json& after, const Json& last, qint64 most) const;
    QString rowsWithoutKey(const std::optional<Window>& window, int most) const;
    /// The cells of a key in that range which a row outside the window has too. Empty where there can be none.
    QString keySharedOutside(const std::optional<Window>& window, const Json& after, const Json& last) const;

    /// For a row of rowsUpTo() or rowsWithoutKey().
    Json objectOf(const Cells& cells) const;
    static std::optional<Instant> timeOf(const Cells& cells);

private:
    struct Column {
        enum class Kind { Text, Whole, Number, Single, Flag, Bits, Bytes, Document, Moment, LocalTime };

        QString name;
        QString quoted;
        Kind kind = Kind::Text;
        /// Its values have no small limit of length.
        bool isLong = false;
        /// MySQL's TIMESTAMP, which keeps a moment but shows it without an offset.
        bool hidesOffset = false;
        /// For a moment: the zone in which it is written.
        QTimeZone zone;

        bool keepsMoment() const { return kind == Kind::Moment || hidesOffset; }
    };

    explicit RangeQueries(SqlTable& table) : m_session(&table.session()), m_table(table.name()) {}

    bool isMySql() const { return m_session->engine() == DatabaseLogin::Engine::MySql; }
    Column columnOf(const TargetShape::Field& field) const;
    Result<> takeTimeColumn(const Column& column, const QString& type);
    QString textOf(const Column& column) const;
    QString epochOf(const Column& column) const;
    QString literalFor(const Column& column, const QString& text) const;
    QString timeLiteral(Instant time) const;
    QString isWithin(const Window& window) const;
    QString from(const std::optional<Window>& window) const;
    /// `comparison` is > or <=.
    QString keyCondition(const QString& comparison, const Json& key) const;
    QString keyList() const;
    QString hasKey() const;
    QString selectRows() const;

    SqlSession* m_session;
    QString m_table;
    std::vector<Column> m_columns;
    std::vector<Column> m_key;
    bool m_keyIsUnique = false;
    std::optional<Instant> m_since;
    std::optional<Column> m_time;
    /// For a time that is kept as a number.
    qint64 m_unitsInSecond = 1;
};

} // namespace tidemark
