#include "core/hub/db/migrations.h"

#include "core/base/crypto.h"
#include "core/hub/db/database.h"
#include "core/hub/db/guards_migration.h"

#include <QFile>
#include <QRegularExpression>

namespace tidemark {
namespace {

/// Not in SQL, where json_each would turn the value 1.10 into 1.1.
void unpackDictionaries(Database& database)
{
    const auto read = [](Rows& row) { return std::pair<qint64, Json>{row.integer(), row.json()}; };
    for (const auto& [id, definition] : database.query("SELECT id, definition FROM dictionary").all(read)) {
        for (const Json::Member& entry : definition["entries"].members()) {
            database.execute("INSERT OR REPLACE INTO dictionary_entry VALUES (?, ?, ?)",
                             {id, entry.key, entry.value.plainText()});
        }
    }
    database.execute("INSERT INTO dictionary_change SELECT dictionary_id, key, 1, value FROM dictionary_entry");
    database.execute("INSERT INTO dictionary_version SELECT id, 1, unixepoch() * 1000, '', 'hold', '', "
                     "(SELECT count(*) FROM dictionary_entry WHERE dictionary_id = id), 0, 0 FROM dictionary");
    database.execute("ALTER TABLE dictionary DROP definition");
}

/// Those that the last full read of each strategy, or a later read, set aside.
void gatherLackingRows(Database& database)
{
    const auto read = [](Rows& row) { return std::pair<qint64, quint64>{row.integer(), digest(row.bytes())}; };
    const auto rows = database
                          .query("SELECT a.id, payload FROM set_aside a JOIN run r ON r.id = a.run_id WHERE kind IN "
                                 "('init', 'pull', 'compensate', 'validate') AND NOT EXISTS (SELECT 1 FROM run WHERE "
                                 "strategy_id = r.strategy_id AND kind IN ('init', 'validate') AND state = 'done' AND "
                                 "id > r.id) ORDER BY a.id")
                          .all(read);
    for (const auto& [id, payloadDigest] : rows) {
        database.execute("INSERT OR REPLACE INTO lacking_row SELECT NULL, strategy_id, ?, run_id, '', '', reason, "
                         "payload, 0 FROM set_aside a JOIN run r ON r.id = a.run_id WHERE a.id = ?",
                         {payloadDigest, id});
    }
}

/// QtSql would read U+FFFE and U+FFFF as U+FFFD, and a filter may use one as its upper bound. SqlValue escapes them
/// too.
void escapeDefinitions(Database& database)
{
    const std::vector<QString> tables = database
                                            .query("SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c "
                                                   "WHERE t.type = 'table' AND c.name = 'definition'")
                                            .all(&Rows::text);
    for (const QString& table : tables) {
        database.execute(
            "UPDATE " + table.toStdString() +
            " SET definition = replace(replace(definition, char(65534), '\\ufffe'), char(65535), '\\uffff')");
    }
}

struct Migration {
    const char* resource = nullptr;
    /// What SQL alone cannot do. It must not call the stores, which follow the newest schema.
    void (*then)(Database&) = nullptr;
};

// A released migration never changes; a change to the schema is a new file at the end of this list.
constexpr Migration migrations[] = {{":/schema/1-hub.sql"},
                                    {":/schema/2-delivery.sql", unpackDictionaries},
                                    {":/schema/3-comparisons.sql"},
                                    {":/schema/4-schedules.sql"},
                                    {":/schema/5-scale.sql"},
                                    {":/schema/6-guards.sql"},
                                    {":/schema/7-proof.sql", gatherLackingRows},
                                    {":/schema/8-workbench.sql"},
                                    {":/schema/9-systems.sql"},
                                    {":/schema/10-documents.sql"},
                                    {":/schema/11-speed.sql"},
                                    {":/schema/12-blind-spots.sql"}};
constexpr int firstWithGuards = 6;

QStringList statementsOf(const char* resource)
{
    static const QRegularExpression comment("--[^\n]*");
    QFile file(resource);
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll()).remove(comment).trimmed().split(u';', Qt::SkipEmptyParts);
}

} // namespace

int schemaVersion()
{
    return std::size(migrations);
}

void migrate(Database& database)
{
    escapeDefinitions(database); // First, since later steps read them.
    // Read again, since another process may have migrated while this one waited for the gate.
    const qint64 found = database.integer("PRAGMA user_version");
    for (qint64 version = found; version < schemaVersion(); ++version) {
        for (const QString& statement : statementsOf(migrations[version].resource))
            database.execute(statement.toStdString());
        if (migrations[version].then)
            migrations[version].then(database);
        database.execute("PRAGMA user_version = " + std::to_string(version + 1));
    }
    if (found > 0 && found < firstWithGuards)
        setUpGuards(database);
}

} // namespace tidemark
