#pragma once

struct sqlite3;

namespace tidemark {

/// Gives a connection key_digest(dataset, kind, text) and has_text(part, text...). Returns SQLite's result code.
int addSqlFunctions(sqlite3* connection);

} // namespace tidemark
