#include "core/connectors/recipe/recipe_connector.h"

#include "core/connectors/api/api_connector.h"
#include "core/connectors/api/http_target.h"
#include "core/connectors/recipe/recipe_dialect.h"
#include "core/project/recipe/recipe_type.h"

#include <QDir>

namespace tidemark {

const Connector& recipeConnector()
{
    static const ApiConnector connector({.readTarget = HttpTarget::read}, recipeDialect);
    return connector;
}

void addShippedRecipes()
{
    const QDir folder(":/recipes");
    for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
        if (QFile file(folder.filePath(name)); file.open(QIODevice::ReadOnly))
            ConnectionType::add(keptRecipeType(parseStoredJson(file.readAll())));
    }
}

} // namespace tidemark
