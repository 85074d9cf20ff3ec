#pragma once

#include "core/project/connection/connection_type.h"

namespace tidemark {

/// In bytes of compact JSON.
inline constexpr qsizetype largestRecipe = 512 * 1024;

/// Reads a recipe file as a type of connection. What is wrong in it gets its default.
ConnectionType readRecipeType(const Json& recipe, const QString& place, Problems& problems);

/// As that, for a recipe that has been checked. The type lasts as long as the program, and equal recipes share one, so
/// that connections can point to it as they do to those that are built in. For any thread.
const ConnectionType& keptRecipeType(const Json& recipe);

/// Lets the types of recipes be targets. For the connector that serves them, while the program has only one thread.
void setTargetReaderOfRecipes(decltype(ConnectionType::readTarget) reader);

} // namespace tidemark
