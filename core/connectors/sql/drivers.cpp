#include "core/connectors/sql/drivers.h"

#include <QSqlDatabase>
#include <QUuid>

namespace tidemark {

bool canLoadPostgreSqlDriver()
{
    // A driver is listed even where its own client library is missing, so it is loaded too.
    const QString name = QUuid::createUuid().toString();
    const bool loads = QSqlDatabase::isDriverAvailable("QPSQL") && QSqlDatabase::addDatabase("QPSQL", name).isValid();
    QSqlDatabase::removeDatabase(name);
    return loads;
}

} // namespace tidemark
