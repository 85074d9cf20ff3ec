#pragma once

#include "core/hub/db/database.h"
#include "core/project/connection/connection.h"

namespace tidemark {

/// A recipe is stored and exported as plain text. Where one of the workspace's own has the connection's secret in a
/// worked example, this works that example again with a made-up one. For outside a transaction.
Result<> dropSecretFromExamples(Database& database, const Connection& connection, const Secret& secret);

} // namespace tidemark
