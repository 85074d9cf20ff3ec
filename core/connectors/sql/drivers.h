#pragma once

namespace tidemark {

/// Qt's driver is a plugin, which may be missing. MySQL's client is linked into the program.
bool canLoadPostgreSqlDriver();

} // namespace tidemark
