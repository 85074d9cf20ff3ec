#pragma once

#include "core/connectors/api/dialect.h"
#include "core/connectors/galaxy/galaxy_connector.h"

namespace tidemark {

std::unique_ptr<Dialect> galaxyDialect(const Connection& connection, const Secret& secret, Redactor& redactor);

} // namespace tidemark
