#pragma once

#include "core/model/strategy.h"
#include "core/secrets/vault.h"

namespace tidemark {

/// Finds the secret of a connection or a variable: in its environment variable where that is set, and else in the
/// vault. For worker threads.
class Secrets {
public:
    enum class Environment { Use, Ignore };

    Secrets(std::unique_ptr<Vault> vault, QString workspaceUuid, Environment environment);

    /// Empty only for a connection that needs none.
    Result<Secret> of(const Connection& connection, std::stop_token stop) const;
    bool isInEnvironment(const Connection& connection) const;

    Result<> store(const Connection& connection, const Secret& secret, std::stop_token stop);
    /// The strategy, with the values of the secret variables that it uses and does not have yet.
    Result<Strategy> revealVariables(Strategy strategy, ConnectionType type, std::stop_token stop) const;
    Result<Variables> reveal(Variables variables, std::stop_token stop) const;
    Result<> storeVariable(const QString& secretName, const Secret& secret, std::stop_token stop);
    Result<> forget(const Connection& connection, std::stop_token stop);

private:
    /// The two places where one secret can be.
    struct Slot {
        QString key;
        QString variable;
    };

    Slot slotOf(const Connection& connection) const;
    Slot slotOf(const QString& secretName) const;
    bool isInEnvironment(const Slot& slot) const;
    /// Empty where neither has it.
    Result<Secret> read(const Slot& slot, std::stop_token stop) const;
    Result<> write(const Slot& slot, const Secret& secret, std::stop_token stop);

    std::unique_ptr<Vault> m_vault;
    QString m_workspaceUuid;
    Environment m_environment;
};

/// A secret as a person gives it, less the line break that typing or a file adds.
Secret typedSecret(QByteArray text);

} // namespace tidemark
