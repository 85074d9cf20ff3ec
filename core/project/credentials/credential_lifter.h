#pragma once

#include "core/project/credentials/credential_mask.h"

namespace tidemark {

/// A credential that a definition holds in clear, and the secret variable that can stand for it.
struct TypedCredential {
    /// The strategy or the connection that has it. Empty for a variable of the workspace.
    QString owner;
    /// Such as `source.headers.X-Api-Key`.
    QString place;
    /// Where it is sent. Empty for a plain variable.
    QString connection;
    Json typed;
    /// With the value as its secret.
    Variable variable;

    /// Without the value.
    Json toJson() const;
    bool operator==(const TypedCredential&) const = default;
};

/// Says how many there are, and where the first is. There must be one.
Message typedCredentialsFinding(const std::vector<TypedCredential>& credentials);
Message typedCredentialsAdvice();
Message movedCredentialsSentence(const std::vector<TypedCredential>& moved);

/// Puts a secret variable in the place of each typed credential, so that the same is sent and nothing is stored. One
/// project always gives the same names, and a credential that goes to one connection has one name.
class CredentialLifter {
public:
    explicit CredentialLifter(const Project& project);

    /// Its new secret variables have their values.
    const Project& lifted() const { return m_lifted; }
    const std::vector<TypedCredential>& credentials() const { return m_credentials; }

    /// A strategy's earlier version, with the same names for the same credentials.
    Json liftedVersion(Json definition, const Strategy& current);

private:
    void lift(Strategy& strategy);
    void lift(Variables& variables, const QString& owner);
    /// Fills in the credential's secret name.
    const TypedCredential& add(TypedCredential credential, const QString& wanted);

    CredentialMask m_mask;
    Project m_lifted;
    std::vector<TypedCredential> m_credentials;
    QSet<QString> m_takenNames;
    /// By the name wanted for it and its value.
    QHash<QStringList, QString> m_givenNames;
};

/// The reverse, for a file that was exported with these credentials lifted. None goes to another connection or owner.
Project withTypedCredentials(Project project, const std::vector<TypedCredential>& credentials);

} // namespace tidemark
