#pragma once

namespace tidemark {

class Database;

/// The number of migrations, which a hub that is up to date has as its `user_version`.
int schemaVersion();

/// Applies the migrations that the hub lacks, inside the caller's write transaction.
void migrate(Database& database);

} // namespace tidemark
