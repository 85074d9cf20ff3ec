#pragma once

#include "core/project/project.h"

namespace tidemark {

/// What a person says a connection of a copied or imported project leads to.
struct LedgerChoice {
    /// Under the name that it has in the project.
    Connection connection;
    /// Empty to enter it later.
    Secret secret;
};

/// Without all that belongs to one client: its address unless that is the vendor's, its account and ledger, and the
/// variable with its secret.
Connection withoutLedger(Connection connection);
/// Its address, account and ledger on one line.
QString ledgerText(const Connection& connection);

/// The connection with these keys of the project file set, each given as `key=value`. Fails unless the result is right.
Result<Connection> withSettings(const Connection& connection, const QStringList& assignments);
/// Fails for a choice whose connection the project does not have.
Result<Project> withLedgers(Project project, const std::vector<LedgerChoice>& choices);

} // namespace tidemark
