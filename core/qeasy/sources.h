#pragma once

#include "core/qeasy/action.h"

/// Each function drafts the source for one type of connection, and accounts for the action's keys and fields.
namespace tidemark::qeasy {

void draftYxc(const Action& action, Draft& draft);
Result<> draftGalaxy(const Action& action, Draft& draft);
Result<> draftRest(const Action& action, Draft& draft);

} // namespace tidemark::qeasy
