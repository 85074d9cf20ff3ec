#pragma once

#include "core/connectors/api/http_target.h"

namespace tidemark {

/// As Target::openSender().
std::unique_ptr<Sender> openHttpSender(const HttpTarget& target, const Connection& connection,
                                       const Variables& variables, const CallEnvironment& environment,
                                       CallListener& listener);

} // namespace tidemark
