#pragma once

#include "core/base/json.h"
#include "core/base/names.h"
#include "core/base/result.h"
#include "core/base/time.h"

#include <span>
#include <variant>

class QVariant;

namespace tidemark {

class PreparedQuery;

/// Thrown by a statement, and caught where its transaction began.
struct SqlFailure {
    enum class Kind { Other, Damage, Misuse, NoDriver };

    Kind kind = Kind::Other;
    /// In English, as SQLite's own are.
    QString words;
};

/// A value for a statement's `?`. Times are stored in UTC: an Instant as seconds and a Timestamp as milliseconds.
class SqlValue {
public:
    // NOLINTBEGIN(google-explicit-constructor): values are listed as they are.
    SqlValue(std::integral auto number) : m_value(static_cast<qint64>(number)) {}
    template <typename Enum>
    requires std::is_enum_v<Enum> SqlValue(Enum value) : m_value(static_cast<qint64>(value)) {}
    SqlValue(const QString& text) : m_value(text) {}
    /// NULL where it is empty.
    SqlValue(const QByteArray& bytes);
    SqlValue(Instant time) : SqlValue(epochSeconds(time)) {}
    SqlValue(Timestamp time) : SqlValue(epochMillis(time)) {}
    SqlValue(const Json& json);
    SqlValue(const Message& message);
    template <typename T>
    SqlValue(const std::optional<T>& value) : SqlValue(value ? SqlValue(*value) : SqlValue())
    {
    }
    // NOLINTEND(google-explicit-constructor)

    /// What the driver must be given so that it stores this value unchanged.
    QVariant toVariant() const;
    bool operator==(const SqlValue& other) const = default;

private:
    SqlValue() = default;

    std::variant<std::monostate, qint64, QString, QByteArray> m_value;
};

/// As the list that `json_each(?)` takes.
SqlValue idList(std::span<const qint64> ids);

inline SqlValue startOf(const std::optional<Window>& window)
{
    return window ? std::optional(window->from) : std::nullopt;
}
inline SqlValue endOf(const std::optional<Window>& window)
{
    return window ? std::optional(window->to) : std::nullopt;
}

/// The rows of a statement. After next(), each getter takes the following column.
class Rows {
public:
    explicit Rows(PreparedQuery& query) : m_query(query) {}
    Rows(const Rows&) = delete;
    Rows& operator=(const Rows&) = delete;
    ~Rows();

    bool next();

    qint64 integer();
    bool flag() { return integer() != 0; }
    template <typename Enum>
    Enum as()
    {
        return static_cast<Enum>(integer());
    }
    /// The first value, for a name that the table lacks.
    template <typename Enum, std::size_t Size>
    Enum named(const Named<Enum> (&table)[Size])
    {
        return valueNamed(table, text()).value_or(table[0].value);
    }
    QString text();
    QByteArray bytes();
    /// Of a group_concat(), in which QtSql takes a tenth of the time that it does over a row for each.
    std::vector<qint64> ids();
    Instant instant() { return fromEpochSeconds(integer()); }
    Timestamp timestamp() { return fromEpochMillis(integer()); }
    Json json();
    Message message() { return Message::fromJson(json()); }
    std::optional<qint64> maybeInteger();
    std::optional<QString> maybeText();
    std::optional<Instant> maybeInstant();
    /// Two columns.
    std::optional<Window> maybeWindow();

    template <typename Read>
    auto all(Read read)
    {
        std::vector<std::invoke_result_t<Read, Rows&>> list;
        while (next())
            list.push_back(std::invoke(read, *this));
        return list;
    }

private:
    /// NULL where there is no row.
    QVariant takeColumn();

    PreparedQuery& m_query;
    int m_column = 0;
    bool m_hasRow = false;
};

} // namespace tidemark
