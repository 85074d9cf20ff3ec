#pragma once

#include "core/connectors/api/dialect.h"

namespace tidemark {

std::unique_ptr<Dialect> recipeDialect(const Connection& connection, const Secret& secret, Redactor& redactor);

} // namespace tidemark
