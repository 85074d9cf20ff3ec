#pragma once

#include "core/project/project.h"
#include "core/report/doctor_finding.h"
#include "core/secrets/vault.h"

#include <mutex>

namespace tidemark {

class Database;

/// Finds the secret of a connection, a variable or a channel: in its environment variable or in the systemd credential
/// of that name, and else in the vault. For worker threads.
class Secrets {
public:
    enum class Environment { Use, Ignore };

    Secrets(std::unique_ptr<Vault> vault, QString workspaceUuid, Environment environment);

    /// Empty only for a connection that needs none. This and the two that reveal variables refuse a secret that is
    /// bound to other origins than the connection's, and must not be called inside a transaction.
    Result<Secret> of(Database& database, const Connection& connection, std::stop_token stop) const;
    bool isInEnvironment(const Connection& connection) const;

    /// Binds it to the connection's origins.
    Result<> store(Database& database, const Connection& connection, const Secret& secret, std::stop_token stop);
    /// The strategy, with the values of the secret variables that it uses and does not have yet.
    Result<Strategy> revealVariables(Database& database, Strategy strategy, const Connection& connection,
                                     std::stop_token stop) const;
    Result<Variables> reveal(Database& database, Variables variables, const Connection& connection,
                             std::stop_token stop) const;
    /// For comparing, and never for sending. Empty where it has no value.
    Secret storedVariable(const QString& secretName, std::stop_token stop) const;
    Result<> storeVariable(const QString& secretName, const Secret& secret, std::stop_token stop);
    Result<> forget(const Connection& connection, std::stop_token stop);

    Result<ChannelAccess> of(const AlertChannel& channel, std::stop_token stop) const;
    /// Leaves the one that is empty as it is.
    Result<> store(const ChannelAccess& access, std::stop_token stop);
    Result<> forget(const AlertChannel& channel, std::stop_token stop);

    /// Where the keychain cannot be used, that is all which the environment lacks.
    Result<std::vector<MissingSecret>> missingFrom(const Project& project, const std::stop_token& stop) const;
    Result<> store(const MissingSecret& missing, const Secret& secret, std::stop_token stop);

    /// The hubs of the other workspaces that this process schedules. A variable that only a name implies is refused
    /// where one of them would read it too, since one client's secret would go to another's server.
    void setNeighbours(const QStringList& hubPaths);

private:
    /// The two places where one secret can be.
    struct Slot {
        QString key;
        QString variable;
        bool isImplied = true;
    };

    Slot slotOf(const Connection& connection) const;
    Slot slotOf(const QString& secretName) const;
    /// For the URL and for the key.
    std::pair<Slot, Slot> slotsOf(const AlertChannel& channel) const;
    Secret fromEnvironment(const Slot& slot) const;
    Result<> refuseIfShared(const Slot& slot) const;
    /// Empty where neither has it.
    Result<Secret> read(const Slot& slot, std::stop_token stop) const;
    Result<> write(const Slot& slot, const Secret& secret, std::stop_token stop);

    std::unique_ptr<Vault> m_vault;
    QString m_workspaceUuid;
    Environment m_environment;
    mutable std::mutex m_mutex;
    QStringList m_neighbours;
};

/// A secret as a person gives it, less the line break that typing or a file adds.
Secret typedSecret(QByteArray text);

} // namespace tidemark
