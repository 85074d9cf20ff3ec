#pragma once

#include "core/hub/project/origin_store.h"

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
    qint64 lastRecordId = 0;
    /// The keychain is not restored, so its secrets belong where they belong now.
    std::vector<OriginStore::Binding> bindings;
};

HubIdentity identityOf(Database& database);
void assumeIdentity(Database& database, const HubIdentity& identity);
/// For a backup whose own hub cannot say which record ids it has given since: passes over far more than it can have.
void skipRecordIds(Database& database);

} // namespace tidemark
