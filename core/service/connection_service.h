#pragma once

#include "core/base/secret.h"
#include "core/connectors/connection_check.h"
#include "core/report/budget_forecast.h"
#include "core/state/delivery/move.h"
#include "core/workspace/task.h"

namespace tidemark {

class Secrets;
class Workers;
struct StrategyStatus;

/// Adds, changes, removes and tests connections, and keeps their secrets.
class ConnectionService {
public:
    ConnectionService(Workers& workers, Secrets& secrets) : m_workers(workers), m_secrets(secrets) {}

    Task<Connection> find(const QString& name);
    /// Adds one with the id 0, and else updates it. Gives it back with its id.
    Task<Connection> save(const Connection& connection);
    /// Adds one along with its secret, and else adds nothing. Where one with the same address and credentials exists,
    /// it gives that one instead: the guards would take two for the accounts of two clients.
    Task<Connection> add(const Connection& connection, const Secret& secret);
    /// With its secret.
    Task<> remove(const QString& name);
    Task<> setSecret(const QString& name, const Secret& secret);
    bool hasSecretInEnvironment(const Connection& connection) const;
    /// Says what each source and target on it is that has moved, and lets its secrets go to its present origins.
    Task<Confirmed> confirm(const QString& name, MoveAnswer answer);
    /// Of those that have a budget for a day or a month.
    Task<std::vector<BudgetForecast>> forecasts(const std::vector<StrategyStatus>& statuses);

    /// Works on one that is not saved yet. An empty `secret` stands for the one that a run would use.
    Task<ConnectionCheck> test(const Connection& connection, const Secret& secret = {});

private:
    Workers& m_workers;
    Secrets& m_secrets;
};

} // namespace tidemark
