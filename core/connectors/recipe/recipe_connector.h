#pragma once

#include "core/connectors/connector.h"

namespace tidemark {

/// Serves every system that a recipe describes, as a source and as a target.
const Connector& recipeConnector();

/// Makes the files of resources/recipes known as types of connection.
void addShippedRecipes();

} // namespace tidemark
