#include "core/hub/maintenance/integrity.h"

#include "core/hub/project/project_store.h"
#include "core/hub/records/record_writer.h"

#include <QRandomGenerator>

namespace tidemark {

Result<> checkIntegrity(Database& database)
{
    const QStringList lines = database.query("PRAGMA quick_check(3)").all(&Rows::text).at(0).split(u'\n');
    return lines == QStringList("ok") ? Result<>() : fail(damagedHub(database.path(), Message::verbatim(lines.last())));
}

HubIdentity identityOf(Database& database)
{
    const auto read = [](Rows& row) { return std::pair<QString, qint64>{row.text(), row.integer()}; };
    return {ProjectStore(database).workspaceUuid(), database.integer("SELECT count(*) FROM connection") > 0,
            database.query("SELECT name, seq FROM sqlite_sequence").all(read), lastRecordId(database),
            OriginStore(database).all()};
}

void assumeIdentity(Database& database, const HubIdentity& identity)
{
    database.execute("UPDATE workspace SET uuid = ?", {identity.uuid});
    for (const auto& [table, id] : identity.lastIds) {
        const qint64 own = database.integer("DELETE FROM sqlite_sequence WHERE name = ? RETURNING seq", {table});
        database.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", {table, std::max(id, own)});
    }
    reserveRecordIds(database, identity.lastRecordId);
    OriginStore(database).adopt(identity.bindings);
}

void skipRecordIds(Database& database)
{
    // At random, since the same backup may be restored in this way twice.
    constexpr qint64 million = 1'000'000;
    reserveRecordIds(database, lastRecordId(database) + QRandomGenerator::global()->bounded(2, 20) * million);
}

} // namespace tidemark
