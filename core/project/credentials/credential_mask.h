#pragma once

#include "core/base/json_diff.h"
#include "core/project/credentials/credentials.h"
#include "core/project/project.h"

#include <QSet>

namespace tidemark {

/// Shows definitions without the credentials that were typed into them. A plain variable is one by its name, or by
/// where the strategies use it.
class CredentialMask {
public:
    CredentialMask() = default;
    explicit CredentialMask(const Project& project);

    /// Learns how a source or a target uses variables.
    void noteRequests(const Json& requests);
    void note(const Project& project);
    bool covers(const Variable& variable) const;

    /// A project file or one of its entries, with `***` for each. It is for reading, and not for importing.
    Json masked(Json definition) const;
    /// Also where nothing but a credential differs.
    std::vector<Difference> differences(const Json& before, const Json& after) const;

private:
    QHash<QString, Suspicion> m_uses;
    /// The variables in mapped fields, which are stored with each row and so cannot be secret.
    QSet<QString> m_mapped;
};

/// An address or other text, with `***` for each credential that is named in it.
QString maskedText(const QString& text);

/// All that its requests have and no log may show: typed credentials, and secret variables that are looked up.
std::vector<Secret> secretsInRequests(const Json& requests, const Variables& variables);
std::vector<Secret> secretsOf(const Source& source);

} // namespace tidemark
