#pragma once

#include "core/hub/db/database.h"
#include "core/state/delivery/move.h"

namespace tidemark {

class Workers;

/// Empty where nothing waits. Fails for a connection that does not exist.
Result<Unconfirmed> findUnconfirmedOn(Database& database, const QString& connection);

/// Acts on a person's answer, all or nothing. No strategy that it affects may be running.
Result<Confirmed> carryOutConfirmation(Database& database, Workers& workers, const Unconfirmed& what,
                                       MoveAnswer answer);

} // namespace tidemark
