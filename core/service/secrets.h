#pragma once

#include "core/model/connection.h"
#include "core/secrets/vault.h"

namespace tidemark {

/// Finds a connection's secret: in its environment variable where that is set, and else in the vault.
/// For worker threads.
class Secrets {
public:
    enum class Environment { Use, Ignore };

    Secrets(std::unique_ptr<Vault> vault, QString workspaceUuid, Environment environment);

    /// Empty only for a connection that needs none.
    Result<Secret> of(const Connection& connection, std::stop_token stop) const;
    bool isInEnvironment(const Connection& connection) const;

    Result<> store(const Connection& connection, const Secret& secret, std::stop_token stop);
    Result<> forget(const Connection& connection, std::stop_token stop);

private:
    QString keyOf(const Connection& connection) const;

    std::unique_ptr<Vault> m_vault;
    QString m_workspaceUuid;
    Environment m_environment;
};

/// A secret as a person gives it, less the line break that typing or a file adds.
Secret typedSecret(QByteArray text);

} // namespace tidemark
