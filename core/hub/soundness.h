#pragma once

#include "core/hub/database.h"

/// Checks of a whole hub, and the changes that a restored one needs. They run inside a transaction.
namespace tidemark {

/// Reads every page.
Result<> checkIntegrity(Database& database);

/// What must outlast a restore.
struct HubIdentity {
    /// The keychain has the workspace's secrets under it.
    QString uuid;
    bool hasConnections = false;
    /// The last id given in each table. A reused one would give a new connection the secret of a forgotten one.
    std::vector<std::pair<QString, qint64>> lastIds;
};

HubIdentity identityOf(Database& database);
void assumeIdentity(Database& database, const HubIdentity& identity);

} // namespace tidemark
