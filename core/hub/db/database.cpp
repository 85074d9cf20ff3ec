#include "core/hub/db/database.h"

#include "core/base/file_lock.h"
#include "core/base/files.h"
#include "core/hub/db/migrations.h"
#include "core/hub/db/sql_functions.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <sqlite3.h>

#include <unordered_map>

namespace tidemark {
namespace {

Error describe(const SqlFailure& failure, const QString& path)
{
    if (failure.code == SQLITE_CORRUPT || failure.code == SQLITE_NOTADB)
        return damagedHub(path, Message::verbatim(failure.words));
    return {Error::Kind::Storage, Message::tr("The datahub %1 cannot be used: %2").arg(path, failure.words),
            Message::tr("What was stored before is intact. Check that the disk has room and that the workspace folder "
                        "is writable, then try again.")};
}

} // namespace

struct Database::Parts {
    struct Closer {
        void operator()(sqlite3* connection) const { sqlite3_close_v2(connection); }
        void operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }
        void operator()(sqlite3_backup* backup) const { sqlite3_backup_finish(backup); }
    };

    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void; // NOLINT(readability-identifier-naming): the standard's name.
    };

    QString path;
    std::unique_ptr<sqlite3, Closer> connection;
    std::unordered_map<std::string, std::unique_ptr<sqlite3_stmt, Closer>, TextHash, std::equal_to<>> statements;

    /// It has content once the hub has been made, by which one that was emptied is told from a new one.
    QString gatePath() const { return path + ".lock"; }
    /// Every write passes this gate: SQLite before 3.51.3 can corrupt a hub that two connections write and
    /// checkpoint at once.
    Result<FileLock> enterGate() const { return FileLock::acquire(gatePath()); }

    void check(int code) const
    {
        if (code != SQLITE_OK)
            throw SqlFailure{code, QString::fromUtf8(sqlite3_errmsg(connection.get()))};
    }

    Result<> ensureFile() const
    {
        if (QFileInfo(path).size() > 0)
            return {};
        TM_TRY(FileLock gate, enterGate());
        if (!QFileInfo::exists(path))
            return gate.write({}).and_then([this] { return createPrivateFile(path); });
        if (QFileInfo(path).size() == 0 && !gate.read().isEmpty())
            return fail(damagedHub(path, Message::tr("the file has been emptied")));
        return {};
    }
};

Error damagedHub(const QString& path, const Message& why)
{
    return {Error::Kind::Storage, Message::tr("The datahub %1 is damaged, and is left as it is: %2").arg(path, why),
            Message::tr("Restore a backup, from the workspace menu or with \"tidemark restore\".")};
}

QString backupFolderOf(const QString& hubPath)
{
    return QFileInfo(hubPath).path() + "/backups";
}

Database::Database(const QString& path) : m_parts(std::make_unique<Parts>(Parts{path})) {}

Database::~Database() = default;

const QString& Database::path() const
{
    return m_parts->path;
}

void Database::connect(int flags)
{
    // Counting its memory would take a lock of the whole process for each allocation.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3* connection = nullptr;
    const int code = sqlite3_open_v2(QFile::encodeName(QFileInfo(path()).absoluteFilePath()).constData(), &connection,
                                     flags | SQLITE_OPEN_NOMUTEX, nullptr);
    m_parts->connection.reset(connection);
    m_parts->check(code);
    sqlite3_busy_timeout(connection, 30'000);
    m_parts->check(addSqlFunctions(connection));
    // A checkpoint that comes seldom writes a page once for many commits.
    m_parts->check(sqlite3_exec(connection,
                                "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA cache_size = -24000; "
                                "PRAGMA secure_delete = OFF; PRAGMA trusted_schema = OFF; "
                                "PRAGMA wal_autocheckpoint = 16000; PRAGMA journal_size_limit = 134217728",
                                nullptr, nullptr, nullptr));
}

Result<std::unique_ptr<Database>> Database::open(const QString& path)
{
    std::unique_ptr<Database> database(new Database(path));
    TM_CHECK(database->m_parts->ensureFile());
    TM_CHECK(database->guarded([&] {
        database->connect(SQLITE_OPEN_READWRITE);
        return database->checkedVersion().and_then([&](qint64 version) {
            // A backup that has been put in a hub's place has no log yet.
            const bool isReady =
                version == schemaVersion() && database->query("PRAGMA journal_mode").all(&Rows::text).at(0) == u"wal";
            return isReady ? Result<>() : database->upgrade();
        });
    }));
    return database;
}

Result<std::unique_ptr<Database>> Database::openAsItIs(const QString& path)
{
    if (!QFileInfo(path).isFile())
        return invalid(Message::tr("There is no file %1.").arg(path));
    std::unique_ptr<Database> database(new Database(path));
    TM_CHECK(database->guarded([&] {
        database->connect(SQLITE_OPEN_READONLY);
        return database->checkedVersion().and_then([&](qint64 version) {
            return version > 0 ? Result<>() : fail(damagedHub(path, Message::tr("the file has been emptied")));
        });
    }));
    return database;
}

Result<qint64> Database::checkedVersion()
{
    Rows row = query("SELECT user_version, EXISTS (SELECT 1 FROM sqlite_schema), "
                     "EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'workspace') FROM pragma_user_version");
    row.next();
    const qint64 version = row.integer();
    const bool hasTables = row.flag();
    if (version > schemaVersion()) {
        return invalid(Message::tr("A newer Tidemark made %1; it is left untouched.").arg(path()),
                       Message::tr("Install a newer Tidemark."));
    }
    if (hasTables && (version <= 0 || !row.flag()))
        return invalid(Message::tr("%1 is a database of another program; it is left untouched.").arg(path()));
    return version;
}

Result<> Database::upgrade()
{
    {
        TM_TRY(FileLock gate, m_parts->enterGate());
        // Read again, since another process may have migrated while this one waited for the gate.
        if (const qint64 version = integer("PRAGMA user_version"); version > 0 && version < schemaVersion()) {
            const QString folder = backupFolderOf(path());
            TM_CHECK(makePrivateFolder(folder));
            TM_CHECK(copyTo(folder + "/before-upgrade-from-" + QString::number(version) + ".sqlite"));
        }
        execute("PRAGMA journal_mode = WAL");
        TM_CHECK(gate.write("made"));
    }
    return write([this] { migrate(*this); });
}

Result<> Database::guarded(const std::function<Result<>()>& work)
{
    try {
        return work();
    } catch (const SqlFailure& failure) {
        return fail(describe(failure, path()));
    }
}

Result<> Database::runTransaction(Access access, const std::function<bool()>& work)
{
    std::optional<FileLock> gate;
    if (access == Access::Write) {
        TM_TRY(gate, m_parts->enterGate());
    }
    return guarded([&] {
        // A deferred transaction would fail at once when it then met another writer.
        execute(gate ? "BEGIN IMMEDIATE" : "BEGIN");
        auto rollBack =
            qScopeGuard([this] { sqlite3_exec(m_parts->connection.get(), "ROLLBACK", nullptr, nullptr, nullptr); });
        if (work()) {
            execute("COMMIT");
            rollBack.dismiss();
        }
        return Result<>();
    });
}

Result<> Database::copyPages(Database& destination, const std::stop_token& stop)
{
    return read([&] {
        // Reading holds one state of the hub. Otherwise every commit of another would start the copy over.
        integer("SELECT count(*) FROM sqlite_schema");
        return destination.guarded([&]() -> Result<> {
            const std::unique_ptr<sqlite3_backup, Parts::Closer> backup(
                sqlite3_backup_init(destination.m_parts->connection.get(), "main", m_parts->connection.get(), "main"));
            int code = backup ? SQLITE_OK : SQLITE_ERROR;
            while (code == SQLITE_OK && !stop.stop_requested())
                code = sqlite3_backup_step(backup.get(), 4096);
            if (code != SQLITE_OK && code != SQLITE_DONE)
                throw SqlFailure{code, QString::fromUtf8(sqlite3_errstr(code))};
            return code == SQLITE_DONE ? Result<>() : fail(Error::cancelled());
        });
    });
}

Result<> Database::copyTo(const QString& path, const std::stop_token& stop)
{
    return replaceFile(path, [&](const QString& draft) {
        Database copy(draft);
        return copy.guarded([&] {
            copy.connect(SQLITE_OPEN_READWRITE);
            // Without a log beside it, it can be read from a disk that cannot be written.
            return copyPages(copy, stop).map([&] { copy.execute("PRAGMA journal_mode = DELETE"); });
        });
    });
}

Result<> Database::replaceWith(Database& other)
{
    TM_TRY(const FileLock gate, m_parts->enterGate());
    return other.copyPages(*this, {});
}

Result<> Database::compact()
{
    TM_TRY(const FileLock gate, m_parts->enterGate());
    return guarded([this] {
        execute("VACUUM");
        execute("PRAGMA wal_checkpoint(TRUNCATE)");
        return Result<>();
    });
}

qint64 Database::changeCount()
{
    return read([this] { return integer("PRAGMA data_version"); }).value_or(0);
}

sqlite3_stmt* Database::bound(std::string_view sql, Values values, bool copies)
{
    auto kept = m_parts->statements.find(sql);
    if (kept == m_parts->statements.end()) {
        sqlite3_stmt* fresh = nullptr;
        m_parts->check(
            sqlite3_prepare_v2(m_parts->connection.get(), sql.data(), static_cast<int>(sql.size()), &fresh, nullptr));
        kept = m_parts->statements.emplace(sql, fresh).first;
    }
    sqlite3_stmt* statement = kept->second.get();
    if (sqlite3_bind_parameter_count(statement) != std::ssize(values))
        throw SqlFailure{SQLITE_RANGE, QString::fromUtf8(sqlite3_errstr(SQLITE_RANGE))};
    int place = 0;
    for (const SqlValue& value : values)
        value.bind(statement, ++place, copies);
    return statement;
}

Rows Database::query(std::string_view sql, Values values)
{
    return Rows(bound(sql, values, true));
}

void Database::execute(std::string_view sql, Values values)
{
    for (Rows rows(bound(sql, values, false)); rows.next();) {
    }
}

qint64 Database::insert(std::string_view sql, Values values)
{
    execute(sql, values);
    return sqlite3_last_insert_rowid(m_parts->connection.get());
}

qint64 Database::integer(std::string_view sql, Values values)
{
    Rows rows(bound(sql, values, false));
    return rows.next() ? rows.integer() : 0;
}

} // namespace tidemark
