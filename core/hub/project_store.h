#pragma once

#include "core/hub/database.h"
#include "core/model/project.h"

namespace tidemark {

/// The hub's connections, strategies and dictionaries.
class ProjectStore {
public:
    explicit ProjectStore(Database& database) : m_database(database) {}

    QString workspaceUuid();
    /// Without the dictionaries, which may be large.
    Project load();
    std::vector<Json> dictionaries();
    /// Adds and updates as Project::with() does, and returns the whole with its ids.
    Result<Project> merge(const Project& incoming);

    /// Replaces the workspace's own. A merge() must follow, to check that the strategies have what they need.
    void setVariables(const Variables& variables);
    /// Oldest first.
    std::vector<StrategyVersion> versions(qint64 strategyId);

    Result<Connection> connection(const QString& name);
    Result<Strategy> strategy(const QString& name);
    Result<Job> job(const QString& strategyName);

    /// Refuses one that a strategy uses.
    Result<> removeConnection(const Connection& connection);
    /// With its records, runs and history.
    void removeStrategy(qint64 id);

private:
    void save(const Connection& connection);
    void save(const Strategy& strategy);

    Database& m_database;
};

Error noSuchStrategy(const QString& name, const QStringList& known);

/// The dataset that holds a strategy's records.
qint64 datasetOf(Database& database, qint64 strategyId);

} // namespace tidemark
