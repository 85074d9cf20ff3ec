#include "core/hub/db/database.h"

#include "core/base/file_lock.h"
#include "core/base/files.h"
#include "core/base/own_paths.h"
#include "core/hub/db/migrations.h"
#include "core/hub/db/sqlite_connection.h"
#include "core/platform/files.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <bit>

namespace tidemark {
namespace {

Error describe(const SqlFailure& failure, const QString& path)
{
    switch (failure.kind) {
    case SqlFailure::Kind::Damage:
        return damagedHub(path, Message::verbatim(failure.words));
    case SqlFailure::Kind::Misuse:
        return unusableHub(path, failure.words);
    case SqlFailure::Kind::NoDriver:
        return {Error::Kind::Config, Message::tr("Qt's driver %1 is not installed.").arg(QString("QSQLITE")),
                installAdvice("libqt6sql6-sqlite")};
    case SqlFailure::Kind::Other:
        break;
    }
    return unusableHub(path, failure.words,
                       Message::tr("Existing data is intact. Check that the disk has free space and that the workspace "
                                   "folder is writable, then try again."));
}

/// Every write passes this gate: SQLite before 3.51.3 can corrupt a hub that two connections write and checkpoint at
/// once. Its file has content once the hub has been made, by which one that was emptied is told from a new one.
Result<FileLock> enterGate(const QString& hubPath)
{
    return FileLock::acquire(paths::lockOf(hubPath));
}

/// SQLite makes these anew for a hub's first connection, and on Windows they get the folder's rules, not the hub's.
void makeLogPrivate(const QString& hubPath)
{
    for (const char* suffix : {"-wal", "-shm"})
        platform::makePrivate(hubPath + suffix);
}

Result<> ensureHubFile(const QString& path)
{
    if (QFileInfo(path).size() > 0)
        return {};
    TM_TRY(FileLock gate, enterGate(path));
    if (!QFileInfo::exists(path))
        return gate.write({}).and_then([&] { return createPrivateFile(path); });
    if (QFileInfo(path).size() == 0 && !gate.read().isEmpty())
        return fail(damagedHub(path, Message::tr("the file has been emptied")));
    return {};
}

} // namespace

Error damagedHub(const QString& path, const Message& why)
{
    return {Error::Kind::Storage, Message::tr("The datahub %1 is damaged and was not modified: %2").arg(path, why),
            Message::tr("Restore a backup, from the workspace menu or with \"tidemark restore\".")};
}

Error unusableHub(const QString& path, const QString& why, const Message& advice)
{
    return {Error::Kind::Storage, Message::tr("The datahub %1 cannot be used: %2").arg(path, why), advice};
}

QString backupFolderOf(const QString& hubPath)
{
    return QFileInfo(hubPath).path() + "/backups";
}

Database::Database(QString path) : m_path(std::move(path)) {}

Database::~Database() = default;

void Database::connect(Access access)
{
    m_connection = std::make_unique<SqliteConnection>(
        m_path, access == Access::Write ? SqliteConnection::Mode::ReadWrite : SqliteConnection::Mode::ReadOnly);
    for (const std::string setting : {"foreign_keys = ON", "synchronous = FULL", "cache_size = -24000",
                                      "secure_delete = OFF", "trusted_schema = OFF"})
        execute("PRAGMA " + setting);
}

/// A checkpoint that comes seldom writes a page once for many commits, so a large hub may have a long log.
void Database::boundLog()
{
    constexpr quint64 leastBytes = 4 << 20;
    constexpr quint64 mostBytes = 64 << 20;
    const qint64 page = pageBytes();
    const quint64 bytes =
        std::bit_floor(std::clamp<quint64>(integer("PRAGMA page_count") * page / 2, leastBytes, mostBytes));
    if (bytes == std::exchange(m_logBytes, bytes))
        return;
    execute("PRAGMA wal_autocheckpoint = " + std::to_string(bytes / page));
    execute("PRAGMA journal_size_limit = " + std::to_string(2 * bytes));
}

qint64 Database::pageBytes()
{
    return integer("PRAGMA page_size");
}

Result<std::unique_ptr<Database>> Database::open(const QString& path)
{
    std::unique_ptr<Database> database(new Database(path));
    TM_CHECK(ensureHubFile(path));
    TM_CHECK(database->catchSqlFailure([&] {
        database->connect(Access::Write);
        return database->checkedVersion().and_then([&](qint64 version) {
            // A backup that has been put in a hub's place has no log yet.
            const bool isReady =
                version == schemaVersion() && database->query("PRAGMA journal_mode").all(&Rows::text).at(0) == u"wal";
            return isReady ? Result<>() : database->upgrade();
        });
    }));
    makeLogPrivate(path);
    return database;
}

Result<std::unique_ptr<Database>> Database::openAsItIs(const QString& path)
{
    if (!QFileInfo(path).isFile())
        return invalid(Message::tr("There is no file %1.").arg(path));
    std::unique_ptr<Database> database(new Database(path));
    TM_CHECK(database->catchSqlFailure([&] {
        database->connect(Access::Read);
        return database->checkedVersion().and_then([&](qint64 version) {
            return version > 0 ? Result<>() : fail(damagedHub(path, Message::tr("the file has been emptied")));
        });
    }));
    makeLogPrivate(path);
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
        return invalid(Message::tr("%1 was created by a newer version of Tidemark and was not modified.").arg(path()),
                       Message::tr("Install a newer Tidemark."));
    }
    if (hasTables && (version <= 0 || !row.flag()))
        return invalid(Message::tr("%1 is another program's database and was not modified.").arg(path()));
    return version;
}

Result<> Database::upgrade()
{
    const Result<> prepared = behindGate([this](FileLock& gate) -> Result<> {
        // Read again, since another process may have migrated while this one waited for the gate.
        if (const qint64 version = integer("PRAGMA user_version"); version > 0 && version < schemaVersion()) {
            const QString folder = backupFolderOf(path());
            TM_CHECK(makePrivateFolder(folder));
            TM_CHECK(copyTo(folder + "/before-upgrade-from-" + QString::number(version) + ".sqlite"));
        }
        // For a new hub only. Twice SQLite's usual size halves the writes of a large commit.
        execute("PRAGMA page_size = 8192");
        execute("PRAGMA journal_mode = WAL");
        return gate.write("made");
    });
    return prepared ? write([this] { migrate(*this); }) : prepared;
}

Result<> Database::catchSqlFailure(const std::function<Result<>()>& work)
{
    try {
        return work();
    } catch (const SqlFailure& failure) {
        return fail(describe(failure, path()));
    }
}

Result<> Database::behindGate(const std::function<Result<>(FileLock&)>& work)
{
    return catchSqlFailure([&]() -> Result<> {
        // Before waiting, since the rightful thread may hold the gate and be waiting for this one.
        m_connection->checkThread();
        TM_TRY(FileLock gate, enterGate(m_path));
        return work(gate);
    });
}

Result<> Database::runTransaction(Access access, const std::function<bool()>& work)
{
    const auto runAfter = [&](std::string_view begin) {
        execute(begin);
        auto rollBack = qScopeGuard([this] { m_connection->rollBack(); });
        if (work()) {
            execute("COMMIT");
            rollBack.dismiss();
        }
        return Result<>();
    };
    if (access == Access::Read)
        return catchSqlFailure([&] { return runAfter("BEGIN"); });
    // A deferred transaction, as QSqlDatabase begins one, would fail at once when it then met another writer.
    return behindGate([&](FileLock&) {
        boundLog();
        return runAfter("BEGIN IMMEDIATE");
    });
}

Result<> Database::copyPages(Database& destination, const std::stop_token& stop)
{
    return read([&] {
        // Reading holds one state of the hub. Otherwise every commit of another would start the copy over.
        integer("SELECT count(*) FROM sqlite_schema");
        return destination.catchSqlFailure([&] {
            return m_connection->copyTo(*destination.m_connection, stop) ? Result<>() : fail(Error::cancelled());
        });
    });
}

Result<> Database::copyTo(const QString& path, const std::stop_token& stop)
{
    return replaceFile(path, [&](const QString& draft) {
        Database copy(draft);
        return copy.catchSqlFailure([&] {
            copy.connect(Access::Write);
            // Without a log beside it, it can be read from a disk that cannot be written.
            return copyPages(copy, stop).map([&] { copy.execute("PRAGMA journal_mode = DELETE"); });
        });
    });
}

Result<> Database::replaceWith(Database& other)
{
    TM_TRY(const qint64 page, read([this] { return pageBytes(); }));
    // A hub with a log cannot change the size of its pages, and those of an earlier release are smaller.
    TM_CHECK(other.behindGate([&](FileLock&) {
        if (other.pageBytes() != page) {
            other.execute("PRAGMA journal_mode = DELETE");
            other.execute("PRAGMA page_size = " + std::to_string(page));
            other.execute("VACUUM");
        }
        return Result<>();
    }));
    return behindGate([&](FileLock&) { return other.copyPages(*this, {}); });
}

Result<> Database::compact()
{
    return behindGate([this](FileLock&) {
        execute("VACUUM");
        execute("PRAGMA wal_checkpoint(TRUNCATE)");
        return Result<>();
    });
}

Result<> Database::checkpoint()
{
    return behindGate([this](FileLock&) {
        execute("PRAGMA wal_checkpoint(PASSIVE)");
        return Result<>();
    });
}

qint64 Database::changeCount()
{
    return read([this] { return integer("PRAGMA data_version"); }).value_or(0);
}

Rows Database::query(std::string_view sql, Values values)
{
    return Rows(m_connection->run(sql, values));
}

void Database::execute(std::string_view sql, Values values)
{
    execute(sql, std::span(values));
}

void Database::execute(std::string_view sql, std::span<const SqlValue> values)
{
    for (Rows rows(m_connection->run(sql, values)); rows.next();) {
    }
}

qint64 Database::insert(std::string_view sql, Values values)
{
    PreparedQuery& query = m_connection->run(sql, values);
    const qint64 id = query.lastInsertId();
    query.finish();
    return id;
}

qint64 Database::integer(std::string_view sql, Values values)
{
    Rows rows = query(sql, values);
    return rows.next() ? rows.integer() : 0;
}

} // namespace tidemark
