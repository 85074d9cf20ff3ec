#include "core/service/connection_service.h"

#include "core/connectors/connector.h"
#include "core/connectors/ledger_files.h"
#include "core/hub/project/project_store.h"
#include "core/lint/workload.h"
#include "core/maintenance/confirmation.h"
#include "core/runs/list_reader.h"
#include "core/workspace/secrets.h"
#include "core/workspace/workers.h"

namespace tidemark {
namespace {

Result<Connection> storeConnection(Database& database, const Connection& connection)
{
    ProjectStore store(database);
    if (connection.id == 0 && store.connection(connection.name))
        return invalid(Message::tr("There is already a connection \"%1\".").arg(connection.name));
    TM_TRY(const Project merged, store.merge({.connections = {connection}}));
    return *merged.findConnection(connection.name);
}

/// `connection` may be an edited one, under a new name.
std::vector<Route> routesInto(const Project& project, const Connection& connection)
{
    std::vector<Route> routes;
    for (const Strategy& strategy : project.strategies) {
        Result<Route> route = Route::of(strategy, project);
        if (route && route->target && project.findConnection(route->target->connection())->id == connection.id)
            routes.push_back(std::move(*route));
    }
    return routes;
}

/// Those that pull from it, and then those that read a target on it back.
std::vector<Strategy> readersOf(const Project& project, const Connection& connection)
{
    std::vector<Strategy> readers = project.strategies;
    for (const Strategy& strategy : project.strategies) {
        const Result<Route> route = Route::of(strategy, project);
        if (std::optional<Strategy> reader = route ? listReaderOf(*route, project) : std::nullopt)
            readers.push_back(std::move(*reader));
    }
    std::erase_if(readers, [&](const Strategy& reader) {
        return !reader.pulls() || project.findConnection(reader.connection)->id != connection.id;
    });
    return readers;
}

} // namespace

Task<Connection> ConnectionService::find(const QString& name)
{
    return m_workers.read([name](Database& database) { return ProjectStore(database).connection(name); });
}

Task<Connection> ConnectionService::save(const Connection& connection)
{
    return m_workers.write([connection](Database& database) { return storeConnection(database, connection); });
}

Task<Connection> ConnectionService::add(const Connection& connection, const Secret& secret)
{
    return m_workers.run(Workers::Lane::Waiting, [=, this](Database& database) -> Result<Connection> {
        TM_TRY(const Project project, database.read([&] { return ProjectStore(database).load(); }));
        for (const Connection& known : project.connections) {
            if (known.type == connection.type && known.baseUrl.matches(connection.baseUrl, QUrl::StripTrailingSlash) &&
                known.settings == connection.settings && !secret.isEmpty() &&
                m_secrets.of(database, known, m_workers.stopToken()).value_or(Secret()) == secret)
                return known;
        }
        TM_TRY(Connection saved, database.write([&] { return storeConnection(database, connection); }));
        const Result<> stored =
            secret.isEmpty() ? Result<>() : m_secrets.store(database, saved, secret, m_workers.stopToken());
        if (stored)
            return saved;
        TM_CHECK(database.write([&] { return ProjectStore(database).removeConnection(saved); }));
        return fail(stored.error());
    });
}

Task<> ConnectionService::remove(const QString& name)
{
    return m_workers.run(Workers::Lane::Waiting, [this, name](Database& database) -> Result<> {
        ProjectStore store(database);
        TM_TRY(const Connection connection, database.read([&] { return store.connection(name); }));
        TM_CHECK(database.write([&] { return store.removeConnection(connection); }));
        // Where there is no keychain there is nothing to forget, and ids are never given again.
        std::ignore = m_secrets.forget(connection, m_workers.stopToken());
        return {};
    });
}

Task<> ConnectionService::setSecret(const QString& name, const Secret& secret)
{
    return m_workers.run(Workers::Lane::Waiting, [this, name, secret](Database& database) -> Result<> {
        TM_TRY(const Connection connection, database.read([&] { return ProjectStore(database).connection(name); }));
        return m_secrets.store(database, connection, secret, m_workers.stopToken());
    });
}

Task<Confirmed> ConnectionService::confirm(const QString& name, MoveAnswer answer)
{
    return m_workers.run(Workers::Lane::Waiting, [=, this](Database& database) {
        return findUnconfirmedOn(database, name).and_then([&](const Unconfirmed& what) {
            return carryOutConfirmation(database, m_workers, what, answer);
        });
    });
}

Task<std::vector<BudgetForecast>> ConnectionService::forecasts(const std::vector<StrategyStatus>& statuses)
{
    return m_workers.read([this, statuses](Database& database) -> Result<std::vector<BudgetForecast>> {
        std::vector<BudgetForecast> all;
        for (const Connection& connection : ProjectStore(database).load().connections) {
            if (connection.budget.perDay == 0 && connection.budget.perMonth == 0)
                continue;
            TM_TRY(const BudgetCounter::Spent spent,
                   budgetCounterOf(connection, m_workers.stateFolder(), m_workers.paceFolder(), m_workers.clock())
                       .spent());
            all.push_back({connection.name, connection.budget, scheduledCallsPerDay(connection, statuses), spent});
        }
        return all;
    });
}

bool ConnectionService::hasSecretInEnvironment(const Connection& connection) const
{
    return m_secrets.isInEnvironment(connection);
}

Task<ConnectionCheck> ConnectionService::test(const Connection& connection, const Secret& secret)
{
    return m_workers.run(
        Workers::Lane::Waiting, [this, connection, secret](Database& database) -> Result<ConnectionCheck> {
            TM_TRY(const Project project, database.read([&] { return ProjectStore(database).load(); }));
            const std::stop_token stop = m_workers.stopToken();
            const Result<Secret> known = secret.isEmpty() ? m_secrets.of(database, connection, stop) : secret;
            if (!known)
                return ConnectionCheck::endedAt(ConnectionCheck::Step::Secret, known.error());

            std::vector<Strategy> usable;
            for (const Strategy& reader : readersOf(project, connection)) {
                if (const Result<Strategy> revealed = m_secrets.revealVariables(database, reader, connection, stop)) {
                    usable.push_back(*revealed);
                    if (connection.type->isApi() && reader.parent().isEmpty())
                        break;
                }
            }
            return Connector::of(connection)
                .check(connection, {*known, usable, routesInto(project, connection), m_workers.stateFolder(),
                                    m_workers.paceFolder(), stop});
        });
}

} // namespace tidemark
