#pragma once

#include "core/hub/db/database.h"
#include "core/project/credentials/credential_lifter.h"

namespace tidemark {

class Secrets;
class Workers;

/// Puts every typed credential into the keychain, and a secret variable in its place in the definitions and their
/// versions, all or nothing. The same is sent as before, so watermarks and targets stay what they were.
Result<std::vector<TypedCredential>> moveTypedCredentials(Database& database, const Workers& workers, Secrets& secrets);

/// `incoming` with those of the project's typed credentials put back that an export lifted and that have no value
/// yet, so that exporting, editing and importing takes none away.
Project keepTypedCredentials(const Project& incoming, const Project& known, const Secrets& secrets,
                             const std::stop_token& stop);

} // namespace tidemark
