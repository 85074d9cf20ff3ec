#pragma once

#include "core/hub/db/statement.h"

#include <memory>
#include <span>
#include <stop_token>
#include <string_view>

namespace tidemark {

class FileLock;
class SqliteConnection;

/// One connection to a workspace's datahub, which refuses every thread but the one that opened it. Statements run
/// inside read() or write(), which turn any failure into a Result, so that the stores need not check each one.
class Database {
public:
    using Values = std::initializer_list<SqlValue>;

    /// Creates the hub if need be. An older one is migrated, after a copy of it has been put in backupFolderOf().
    static Result<std::unique_ptr<Database>> open(const QString& path);
    /// Opens a file that must be a hub of this or an earlier schema, and changes nothing in it.
    static Result<std::unique_ptr<Database>> openAsItIs(const QString& path);
    ~Database();

    /// Any thread may ask for this.
    const QString& path() const { return m_path; }
    /// Writes one state of the hub to a private file of its own, whole or not at all, while others go on writing.
    Result<> copyTo(const QString& path, const std::stop_token& stop = {});
    /// Gives this hub the content of the other, in one transaction. Nobody else may have the other open.
    Result<> replaceWith(Database& other);
    /// Gives the free pages back to the disk. Every writer waits meanwhile.
    Result<> compact();
    /// Copies the log into the hub, which a later commit or the last connection's end would otherwise have to.
    Result<> checkpoint();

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
    void execute(std::string_view sql, std::span<const SqlValue> values);
    /// Returns the new row's id.
    qint64 insert(std::string_view sql, Values values);
    /// The first column of the first row, or 0.
    qint64 integer(std::string_view sql, Values values = {});

private:
    enum class Access { Read, Write };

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

    explicit Database(QString path);
    /// Commits where `work` returns true.
    Result<> runTransaction(Access access, const std::function<bool()>& work);
    /// Turns the failure of any statement in `work` into a Result.
    Result<> catchSqlFailure(const std::function<Result<>()>& work);
    void connect(Access access);
    void boundLog();
    qint64 pageBytes();
    /// As catchSqlFailure(), while no other connection writes.
    Result<> behindGate(const std::function<Result<>(FileLock& gate)>& work);
    /// Fails for a file that this release must not touch.
    Result<qint64> checkedVersion();
    Result<> upgrade();
    Result<> copyPages(Database& destination, const std::stop_token& stop);

    QString m_path;
    std::unique_ptr<SqliteConnection> m_connection;
    quint64 m_logBytes = 0;
};

/// Where the copies go that are made before a migration or a restore.
QString backupFolderOf(const QString& hubPath);
Error damagedHub(const QString& path, const Message& why);
Error unusableHub(const QString& path, const QString& why, const Message& advice = {});

} // namespace tidemark
