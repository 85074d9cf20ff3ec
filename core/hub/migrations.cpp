#include "core/hub/migrations.h"

#include "core/hub/database.h"

#include <QFile>
#include <QRegularExpression>

namespace tidemark {
namespace {

// A released migration never changes; a change to the schema is a new file at the end of this list.
constexpr const char* migrations[] = {":/schema/1-hub.sql"};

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
    // Read again, since another process may have migrated while this one waited for the gate.
    for (qint64 version = database.integer("PRAGMA user_version"); version < schemaVersion(); ++version) {
        for (const QString& statement : statementsOf(migrations[version]))
            database.execute(statement.toStdString());
        database.execute("PRAGMA user_version = " + std::to_string(version + 1));
    }
}

} // namespace tidemark
