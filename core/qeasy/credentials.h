#pragma once

#include "core/qeasy/report.h"

namespace tidemark::qeasy {

void reportCredential(const QString& place, Report& report);

/// `json` less every credential in it, at any depth. Done first, so that no later step can store or quote one.
Json withoutCredentials(const Json& json, const QString& place, Report& report);

} // namespace tidemark::qeasy
