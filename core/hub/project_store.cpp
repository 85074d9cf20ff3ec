#include "core/hub/project_store.h"

#include "core/base/clock.h"

namespace tidemark {
namespace {

/// Definitions were checked when they were saved, so that one still opens if the checks have since grown stricter.
template <typename T>
T readDefinition(qint64 id, const Json& json)
{
    Problems ignored;
    ObjectReader reader(json, {}, ignored);
    T definition = T::read(reader);
    definition.id = id;
    return definition;
}

Json withName(Rows& row)
{
    const QString name = row.text();
    Json json = row.json();
    json.set("name", name);
    return json;
}

Json withoutNames(Json json)
{
    json.remove("name");
    json.remove("connection");
    return json;
}

Error noSuch(const Message& what, const QStringList& known)
{
    return {Error::Kind::Config, what,
            known.isEmpty() ? Message::tr("This workspace has none; import a project file or add one in the console.")
                            : Message::tr("This workspace has: %1").arg(known.join(", "))};
}

} // namespace

Error noSuchStrategy(const QString& name, const QStringList& known)
{
    return noSuch(Message::tr("There is no strategy \"%1\".").arg(name), known);
}

qint64 datasetOf(Database& database, qint64 strategyId)
{
    return database.integer("SELECT dataset_id FROM strategy WHERE id = ?", {strategyId});
}

QString ProjectStore::workspaceUuid()
{
    return m_database.query("SELECT uuid FROM workspace").all(&Rows::text).at(0);
}

Project ProjectStore::load()
{
    Project project;
    project.connections =
        m_database.query("SELECT id, name, definition FROM connection ORDER BY id").all([](Rows& row) {
            const qint64 id = row.integer();
            return readDefinition<Connection>(id, withName(row));
        });
    project.strategies = m_database
                             .query("SELECT s.id, s.name, s.definition, c.name FROM strategy s "
                                    "JOIN connection c ON c.id = s.connection_id ORDER BY s.id")
                             .all([](Rows& row) {
                                 const qint64 id = row.integer();
                                 Json json = withName(row);
                                 json.set("connection", row.text());
                                 return readDefinition<Strategy>(id, json);
                             });
    const Json workspace = m_database.query("SELECT definition FROM workspace").all(&Rows::json).at(0);
    Problems ignored;
    ObjectReader reader(workspace, {}, ignored);
    project.variables = readVariables(reader);
    project.handDownVariables();
    return project;
}

Result<Project> ProjectStore::merge(const Project& incoming)
{
    // What a form has built gets the checks that a file gets.
    TM_CHECK(Project::fromJson(incoming.toJson()));
    TM_TRY(const Project merged, load().with(incoming));
    setVariables(merged.variables);
    for (const Connection& connection : incoming.connections)
        save(*merged.findConnection(connection.name));
    for (const Strategy& strategy : incoming.strategies)
        save(*merged.findStrategy(strategy.name));
    for (const Json& dictionary : incoming.dictionaries) {
        m_database.execute("INSERT INTO dictionary (name, definition) VALUES (?, ?) "
                           "ON CONFLICT (name) DO UPDATE SET definition = excluded.definition",
                           {dictionary["name"].text(), withoutNames(dictionary)});
    }
    return load();
}

void ProjectStore::setVariables(const Variables& variables)
{
    Json definition = Json::object();
    writeVariables(definition, variables);
    m_database.execute("UPDATE workspace SET definition = ?", {definition});
}

std::vector<StrategyVersion> ProjectStore::versions(qint64 strategyId)
{
    int number = 0;
    return m_database
        .query("SELECT saved_ms, v.name, c.name, v.definition FROM strategy_version v LEFT JOIN connection c "
               "ON c.id = v.connection_id WHERE strategy_id = ? ORDER BY v.id",
               {strategyId})
        .all([&](Rows& row) {
            StrategyVersion version{++number, row.timestamp(),
                                    Json::object({{"name", row.text()}, {"connection", row.text()}})};
            const Json rest = row.json();
            for (const Json::Member& member : rest.members())
                version.definition.set(member.key, member.value);
            return version;
        });
}

std::vector<Json> ProjectStore::dictionaries()
{
    return m_database.query("SELECT name, definition FROM dictionary").all([](Rows& row) {
        return Json::object({{"name", row.text()}, {"entries", row.json()["entries"]}});
    });
}

void ProjectStore::save(const Connection& connection)
{
    const Json definition = withoutNames(connection.toJson());
    if (connection.id == 0) {
        m_database.execute("INSERT INTO connection (name, definition) VALUES (?, ?)", {connection.name, definition});
    } else {
        m_database.execute("UPDATE connection SET name = ?, definition = ? WHERE id = ?",
                           {connection.name, definition, connection.id});
    }
}

void ProjectStore::save(const Strategy& strategy)
{
    const Json definition = withoutNames(strategy.toJson());
    const qint64 connection = m_database.integer("SELECT id FROM connection WHERE name = ?", {strategy.connection});
    qint64 id = strategy.id;
    if (id == 0) {
        const qint64 dataset = m_database.insert("INSERT INTO dataset DEFAULT VALUES", {});
        id = m_database.insert("INSERT INTO strategy (name, connection_id, dataset_id, definition) VALUES (?, ?, ?, ?)",
                               {strategy.name, connection, dataset, definition});
    } else {
        m_database.execute("UPDATE strategy SET name = ?, connection_id = ?, definition = ? WHERE id = ?",
                           {strategy.name, connection, definition, id});
    }
    if (const std::vector<StrategyVersion> earlier = versions(id);
        earlier.empty() || earlier.back().definition != strategy.toJson()) {
        m_database.execute("INSERT INTO strategy_version (strategy_id, saved_ms, name, connection_id, definition) "
                           "VALUES (?, ?, ?, ?, ?)",
                           {id, systemClock().now(), strategy.name, connection, definition});
    }
}

Result<Connection> ProjectStore::connection(const QString& name)
{
    const Project project = load();
    if (const Connection* found = project.findConnection(name))
        return *found;
    return fail(noSuch(Message::tr("There is no connection \"%1\".").arg(name), project.connectionNames()));
}

Result<Strategy> ProjectStore::strategy(const QString& name)
{
    const Project project = load();
    if (const Strategy* found = project.findStrategy(name))
        return *found;
    return fail(noSuchStrategy(name, project.strategyNames()));
}

Result<Job> ProjectStore::job(const QString& strategyName)
{
    TM_TRY(const Strategy found, strategy(strategyName));
    TM_TRY(const Connection itsConnection, connection(found.connection));
    return Job::of(found, itsConnection);
}

Result<> ProjectStore::removeConnection(const Connection& connection)
{
    const auto users =
        m_database.query("SELECT name FROM strategy WHERE connection_id = ?", {connection.id}).all(&Rows::text);
    if (!users.empty()) {
        return fail(Error::Kind::Config,
                    Message::tr("\"%1\" is used by: %2")
                        .arg(connection.name, QStringList(users.begin(), users.end()).join(", ")),
                    Message::tr("Remove those strategies first."));
    }
    m_database.execute("DELETE FROM connection WHERE id = ?", {connection.id});
    return {};
}

void ProjectStore::removeStrategy(qint64 id)
{
    const qint64 dataset = datasetOf(m_database, id);
    m_database.execute("DELETE FROM strategy WHERE id = ?", {id});
    m_database.execute("DELETE FROM dataset WHERE id = ?", {dataset});
}

} // namespace tidemark
