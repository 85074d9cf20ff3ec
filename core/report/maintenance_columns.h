#pragma once

#include "core/project/credentials/credential_lifter.h"
#include "core/report/columns.h"
#include "core/state/maintenance/retention.h"

/// The tables about pruning, and about credentials that belong in the keychain.
namespace tidemark {

std::vector<Column<Prunable>> prunableColumns();
std::vector<Column<TypedCredential>> typedCredentialColumns();

} // namespace tidemark
