#pragma once

#include "core/hub/db/database.h"
#include "core/state/maintenance/retention.h"

/// Retention. It never touches a record, a current version, or anything that a target is still owed.
namespace tidemark {

/// These four run inside a transaction.
Retention loadRetention(Database& database);
void saveRetention(Database& database, const Retention& retention);
std::optional<Instant> lastPruned(Database& database);
void notePruned(Database& database, Instant now);

/// With what pruning by `retention` would remove. It runs inside a transaction.
Storage measureStorage(Database& database, const Retention& retention, Instant now);

/// Prunes by the stored retention, in short transactions of its own. Gives the hub as it then is, with what went.
Result<Storage> prune(Database& database, Instant now, const std::stop_token& stop);

} // namespace tidemark
