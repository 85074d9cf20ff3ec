#include "core/connectors/built_in.h"

#include "core/connectors/galaxy/galaxy_connector.h"
#include "core/connectors/recipe/recipe_connector.h"
#include "core/connectors/rest/rest_connector.h"
#include "core/connectors/sql/database_connector.h"
#include "core/connectors/yxc/yxc_connector.h"

namespace tidemark {

void addBuiltInConnectors()
{
    // In the order in which the console offers them.
    Connector::add(yxcConnector());
    Connector::add(galaxyConnector());
    Connector::add(restConnector());
    Connector::add(databaseConnector());
    Connector::addForRecipes(recipeConnector());
    addShippedRecipes();
}

} // namespace tidemark
