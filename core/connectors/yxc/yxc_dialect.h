#pragma once

#include "core/connectors/api/dialect.h"
#include "core/connectors/yxc/yxc_connector.h"

namespace tidemark {

std::unique_ptr<Dialect> yxcDialect(const Connection& connection, const Secret& secret, Redactor& redactor);

} // namespace tidemark
