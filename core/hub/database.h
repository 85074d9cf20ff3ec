#pragma once

#include "core/base/json.h"
#include "core/base/names.h"
#include "core/base/result.h"
#include "core/base/time.h"

#include <QVariant>

#include <memory>
#include <string_view>

class QSqlQuery;

namespace tidemark {

/// A value for a statement's `?`. Times are stored in UTC: an Instant as seconds and a Timestamp as milliseconds.
struct SqlValue {
    // NOLINTBEGIN(google-explicit-constructor): values are listed as they are.
    SqlValue(std::integral auto number) : variant(static_cast<qint64>(number)) {}
    template <typename Enum>
    requires std::is_enum_v<Enum> SqlValue(Enum value) : variant(static_cast<qint64>(value)) {}
    SqlValue(const QString& text);
    /// NULL where it is empty.
    SqlValue(const QByteArray& bytes);
    SqlValue(Instant time);
    SqlValue(Timestamp time);
    SqlValue(const Json& json);
    SqlValue(const Message& message);
    template <typename T>
    SqlValue(const std::optional<T>& value) : variant(value ? SqlValue(*value).variant : QVariant())
    {
    }
    // NOLINTEND(google-explicit-constructor)

    QVariant variant;
};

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
    explicit Rows(QSqlQuery& query) : m_query(query) {}
    Rows(const Rows&) = delete;
    Rows& operator=(const Rows&) = delete;
    ~Rows();

    bool next();

    qint64 integer() { return take().toLongLong(); }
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
    QString text() { return take().toString(); }
    QByteArray bytes() { return take().toByteArray(); }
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
    QVariant take();

    QSqlQuery& m_query;
    int m_column = 0;
};

/// One connection to a workspace's datahub, for one thread. Statements run inside read() or write(), which turn any
/// failure into a Result, so that the stores need not check each one.
class Database {
public:
    using Values = std::initializer_list<SqlValue>;

    /// Creates or migrates the hub as need be.
    static Result<std::unique_ptr<Database>> open(const QString& path);
    ~Database();

    /// `work` sees one state of the hub. It may return a value, a Result or nothing.
    template <typename Work>
    auto read(Work work)
    {
        return transact(Access::Read, work);
    }
    /// All or nothing: a failed Result from `work` undoes it too. Never make a network call inside.
    template <typename Work>
    auto write(Work work)
    {
        return transact(Access::Write, work);
    }

    /// Differs from its last value once another connection has committed.
    qint64 changeCount();

    /// Statements are prepared once and kept, so one may not be run again while its rows are being read.
    Rows query(std::string_view sql, Values values = {});
    void execute(std::string_view sql, Values values = {});
    /// Returns the new row's id.
    qint64 insert(std::string_view sql, Values values);
    /// The first column of the first row, or 0.
    qint64 integer(std::string_view sql, Values values = {});

private:
    enum class Access { Read, Write };
    struct Parts;

    template <typename T>
    struct AsResult {
        using Type = Result<T>;
    };
    template <typename T>
    struct AsResult<Result<T>> {
        using Type = Result<T>;
    };

    template <typename Work>
    auto transact(Access access, Work& work)
    {
        using Value = std::invoke_result_t<Work>;
        using Outcome = typename AsResult<Value>::Type;
        Outcome outcome = fail(Error());
        const Result<> ended = runTransaction(access, [&] {
            if constexpr (std::is_void_v<Value>)
                outcome = (work(), Outcome());
            else
                outcome = work();
            return outcome.has_value();
        });
        return ended ? std::move(outcome) : Outcome(fail(ended.error()));
    }

    explicit Database(const QString& path);
    /// Commits where `work` returns true.
    Result<> runTransaction(Access access, const std::function<bool()>& work);
    Result<> prepareHub();
    QSqlQuery& run(std::string_view sql, Values values);

    std::unique_ptr<Parts> m_parts;
};

} // namespace tidemark
