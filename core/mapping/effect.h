#pragma once

#include "core/hub/db/database.h"
#include "core/project/project.h"

namespace tidemark {

/// What saving a dictionary with these settings and changes would do. It maps only the records that read a changed
/// key, or an unknown one where the settings change, and it stores nothing. A record counts once for each strategy.
DictionaryEffect effectOf(Database& database, const Project& project, const Dictionary& dictionary,
                          const std::vector<EntryChange>& changes);

} // namespace tidemark
