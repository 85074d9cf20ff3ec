#pragma once

#include "core/connectors/api/dialect.h"
#include "core/connectors/rest/rest_connector.h"

namespace tidemark {

std::unique_ptr<Dialect> restDialect(const Connection& connection, const Secret& secret, Redactor& redactor);

} // namespace tidemark
