#include "core/tables/drivers.h"

#include <QSqlDatabase>
#include <QUuid>

namespace tidemark {

QStringList missingDriverPackages()
{
    QStringList packages;
    for (const auto& [driver, package] : {std::pair("QPSQL", "libqt6sql6-psql"), {"QMYSQL", "libqt6sql6-mysql"}}) {
        // A driver is listed even where its own client library is missing, so it is loaded too.
        const QString name = QUuid::createUuid().toString();
        if (!QSqlDatabase::isDriverAvailable(driver) || !QSqlDatabase::addDatabase(driver, name).isValid())
            packages.append(package);
        QSqlDatabase::removeDatabase(name);
    }
    return packages;
}

} // namespace tidemark
