#include "core/hub/project/project_store.h"

#include "core/base/clock.h"
#include "core/hub/alerts/activity_state_store.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/project/dictionary_store.h"
#include "core/hub/project/origin_store.h"
#include "core/hub/reconcile/comparison_store.h"
#include "core/hub/records/detail_store.h"
#include "core/hub/records/key_store.h"
#include "core/hub/records/record_writer.h"
#include "core/project/mapping/route.h"
#include "core/project/recipe/recipe.h"
#include "core/project/recipe/recipe_type.h"

namespace tidemark {
namespace {

/// Definitions were checked when they were saved, so that one still opens if the checks have since grown stricter.
template <typename T, typename... Context>
T readDefinition(qint64 id, const Json& json, const Context&... context)
{
    Problems ignored;
    ObjectReader reader(json, {}, ignored);
    T definition = T::read(reader, context...);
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

template <typename T, typename... Context>
T readNamed(Rows& row, const Context&... context)
{
    const qint64 id = row.integer();
    return readDefinition<T>(id, withName(row), context...);
}

Json withoutNames(Json json)
{
    json.remove("name");
    json.remove("connection");
    json.remove("from");
    return json;
}

Error noSuch(const Message& what, const QStringList& known)
{
    return {Error::Kind::Config, what,
            known.isEmpty() ? Message::tr("This workspace has none; import a project file or add one in the console.")
                            : Message::tr("This workspace has: %1").arg(known.join(", "))};
}

qint64 newDataset(Database& database)
{
    return database.insert("INSERT INTO dataset DEFAULT VALUES", {});
}

bool asksAlikeForDetails(const Json& before, const Json& after)
{
    return std::ranges::all_of(QStringList{"method", "path", "params", "row"}, [&](const QString& key) {
        return before["source"]["detail"][key].sorted() == after["source"]["detail"][key].sorted();
    });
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

void noteServerZone(Database& database, qint64 datasetId, const QTimeZone& zone)
{
    database.execute("UPDATE dataset SET server_zone = ? WHERE id = ?", {QString::fromUtf8(zone.id()), datasetId});
}

QString ProjectStore::workspaceUuid()
{
    return m_database.query("SELECT uuid FROM workspace").all(&Rows::text).at(0);
}

Project ProjectStore::load()
{
    Project project;
    project.recipes = m_database.query("SELECT definition FROM recipe ORDER BY name").all([](Rows& row) {
        return &keptRecipeType(row.json());
    });
    project.connections =
        m_database.query("SELECT id, name, definition FROM connection ORDER BY id").all([&](Rows& row) {
            return readNamed<Connection>(row, project.recipes);
        });
    project.strategies =
        m_database
            .query("SELECT s.id, s.name, s.definition, f.id IS NULL, coalesce(f.name, c.name), d.server_zone "
                   "FROM strategy s JOIN dataset d ON d.id = s.dataset_id "
                   "JOIN connection c ON c.id = s.connection_id LEFT JOIN strategy f ON f.id = s.from_id ORDER BY s.id")
            .all([](Rows& row) {
                const qint64 id = row.integer();
                Json json = withName(row);
                const char* origin = row.flag() ? "connection" : "from";
                json.set(origin, row.text());
                auto strategy = readDefinition<Strategy>(id, json);
                if (const QString zone = row.text(); !zone.isEmpty())
                    strategy.serverZone = zoneCalled(zone);
                return strategy;
            });
    project.dictionaries = DictionaryStore(m_database).list();
    project.channels = m_database.query("SELECT id, name, definition FROM channel ORDER BY id").all([](Rows& row) {
        return readNamed<AlertChannel>(row);
    });
    const Json workspace = m_database.query("SELECT definition FROM workspace").all(&Rows::json).at(0);
    Problems ignored;
    ObjectReader reader(workspace, {}, ignored);
    project.variables = readVariables(reader);
    project.handDownVariables();
    return project;
}

Result<Project> ProjectStore::merge(const Project& incoming, const QString& note)
{
    // What a form has built gets the checks that a file gets.
    const Project known = load();
    TM_CHECK(Project::fromJson(incoming.toJson(), known.recipes));
    TM_TRY(Project merged, known.with(incoming));
    setVariables(merged.variables);
    for (const ConnectionType* type : incoming.recipes) {
        // The examples of the one that is replaced may have had a real secret.
        m_database.integer("PRAGMA secure_delete = ON");
        m_database.execute("INSERT OR REPLACE INTO recipe VALUES (?, ?)", {type->name, type->recipe->written});
        m_database.integer("PRAGMA secure_delete = OFF");
    }
    for (const Connection& connection : incoming.connections)
        save(*merged.findConnection(connection.name));
    for (const AlertChannel& channel : incoming.channels)
        save(*merged.findChannel(channel.name));
    DictionaryStore dictionaries(m_database);
    for (const Dictionary& given : incoming.dictionaries) {
        const Dictionary& dictionary = *merged.findDictionary(given.name);
        const qint64 id = dictionaries.save(
            dictionary, changesBetween(dictionaries.whole({dictionary.id}).entries, given.entries), note);
        for (const DictionaryEntry& entry : given.entries) {
            if (!entry.remark.isEmpty())
                dictionaries.setRemark(id, entry.key, entry.remark);
        }
    }
    // All of them, since any may have followed a rename; and first those whose records others take.
    std::stable_partition(merged.strategies.begin(), merged.strategies.end(), std::mem_fn(&Strategy::pulls));
    for (const Strategy& strategy : merged.strategies)
        TM_CHECK(save(strategy));
    Project stored = load();
    OriginStore(m_database).bindNew(stored);
    return stored;
}

qint64 ProjectStore::addPlaceholder()
{
    return m_database.insert(
        "INSERT INTO strategy (name, connection_id, dataset_id, definition) VALUES ('', ?, ?, '{}')",
        {m_database.insert("INSERT INTO connection (name, definition) VALUES ('', '{}')", {}),
         m_database.insert("INSERT INTO dataset DEFAULT VALUES", {})});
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
        .query("SELECT saved_ms, v.name, f.id IS NULL, coalesce(f.name, c.name), v.definition FROM strategy_version v "
               "LEFT JOIN connection c ON c.id = v.connection_id JOIN strategy s ON s.id = strategy_id "
               "LEFT JOIN strategy f ON f.id = s.from_id WHERE strategy_id = ? ORDER BY v.id",
               {strategyId})
        .all([&](Rows& row) {
            StrategyVersion version{
                ++number, row.timestamp(),
                Json::object({{"name", row.text()}, {row.flag() ? "connection" : "from", row.text()}})};
            const Json rest = row.json();
            for (const Json::Member& member : rest.members())
                version.definition.set(member.key, member.value);
            return version;
        });
}

void ProjectStore::rewriteVersions(qint64 strategyId, const std::function<Json(const Json&)>& change)
{
    const auto read = [](Rows& row) { return std::pair<qint64, Json>{row.integer(), row.json()}; };
    for (const auto& [id, definition] :
         m_database.query("SELECT id, definition FROM strategy_version WHERE strategy_id = ?", {strategyId}).all(read))
        m_database.execute("UPDATE strategy_version SET definition = ? WHERE id = ?", {change(definition), id});
}

Timestamp ProjectStore::savedAt(qint64 strategyId)
{
    return fromEpochMillis(m_database.integer(
        "SELECT saved_ms FROM strategy_version WHERE strategy_id = ? ORDER BY id DESC LIMIT 1", {strategyId}));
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

void ProjectStore::save(const AlertChannel& channel)
{
    m_database.execute(
        "INSERT INTO channel (id, name, definition) VALUES (nullif(?, 0), ?, ?) ON CONFLICT (id) DO UPDATE "
        "SET name = excluded.name, definition = excluded.definition",
        {channel.id, channel.name, withoutNames(channel.toJson())});
}

/// Other fields give other records, so they may be corrected only until one of the present ones has been sent.
bool ProjectStore::mayGroupSo(const Strategy& strategy, qint64 fromId)
{
    if (strategy.pulls())
        return true;
    if (strategy.hasOwnRecords() == (datasetOf(m_database, strategy.id) == datasetOf(m_database, fromId)))
        return false;
    return versions(strategy.id).back().definition["group_by"] == strategy.toJson()["group_by"] ||
           !OutputStore(m_database, strategy.id).hasDelivered();
}

Result<> ProjectStore::save(const Strategy& strategy)
{
    const Json definition = withoutNames(strategy.toJson());
    const qint64 connection = m_database.integer("SELECT id FROM connection WHERE name = ?", {strategy.connection});
    const qint64 from = m_database.integer("SELECT id FROM strategy WHERE name = ?", {strategy.from});
    qint64 id = strategy.id;
    if (id == 0) {
        const qint64 dataset = strategy.hasOwnRecords() ? newDataset(m_database) : datasetOf(m_database, from);
        id = m_database.insert("INSERT INTO strategy (name, connection_id, dataset_id, from_id, definition) "
                               "VALUES (?, ?, ?, nullif(?, 0), ?)",
                               {strategy.name, connection, dataset, from, definition});
    } else if (from != m_database.integer("SELECT from_id FROM strategy WHERE id = ?", {id}) ||
               !mayGroupSo(strategy, from)) {
        return invalid(
            Message::tr("\"%1\" cannot change where its records come from, or how they are grouped.")
                .arg(strategy.name),
            Message::tr("Its stored and delivered data belongs to the current records. Add a new strategy instead."));
    } else {
        m_database.execute("UPDATE strategy SET name = ?, connection_id = ?, definition = ? WHERE id = ?",
                           {strategy.name, connection, definition, id});
    }
    const std::vector<StrategyVersion> earlier = versions(id);
    if (!earlier.empty() && strategy.pulls() && !asksAlikeForDetails(earlier.back().definition, definition)) {
        DetailStore details(m_database, datasetOf(m_database, id));
        details.forgetAsked();
        if (details.markAllOutdated())
            ActivityStateStore(m_database, id).setWantsValidation(true);
    }
    if (earlier.empty() || earlier.back().definition != strategy.toJson()) {
        m_database.execute("INSERT INTO strategy_version (strategy_id, saved_ms, name, connection_id, definition) "
                           "VALUES (?, ?, ?, ?, ?)",
                           {id, systemClock().now(), strategy.name, connection, definition});
    }
    return {};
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

Result<qint64> ProjectStore::strategyIdOrAll(const QString& name)
{
    return name.isEmpty() ? Result<qint64>(0) : strategy(name).map([](const Strategy& found) { return found.id; });
}

Result<AlertChannel> ProjectStore::channel(const QString& name)
{
    QStringList known;
    for (const AlertChannel& one : load().channels) {
        if (one.name == name)
            return one;
        known.append(one.name);
    }
    return fail(noSuch(Message::tr("There is no channel \"%1\".").arg(name), known));
}

Result<Dictionary> ProjectStore::dictionary(const QString& name)
{
    QStringList known;
    for (const Dictionary& dictionary : DictionaryStore(m_database).list()) {
        if (dictionary.name == name)
            return dictionary;
        known.append(dictionary.name);
    }
    return fail(noSuch(Message::tr("There is no dictionary \"%1\".").arg(name), known));
}

Result<Job> ProjectStore::job(const QString& strategyName)
{
    TM_TRY(const Strategy found, strategy(strategyName));
    TM_TRY(const Connection itsConnection, connection(found.connection));
    return Job::of(found, itsConnection);
}

Result<> ProjectStore::removeConnection(const Connection& connection)
{
    std::vector<Dependant> users;
    for (const Strategy& strategy : load().strategies) {
        if (strategy.connection == connection.name || strategy.target.connection() == connection.name)
            users.push_back({strategy.name, {}});
    }
    TM_CHECK(refuseIfUsed(connection.name, users));
    m_database.execute("DELETE FROM connection WHERE id = ?", {connection.id});
    m_database.execute("DELETE FROM call_minute WHERE connection_id = ?", {connection.id});
    return {};
}

Result<> ProjectStore::removeRecipe(const QString& name)
{
    Project project = load();
    if (std::erase(project.recipes, findType(project.recipes, name)) == 0) {
        QStringList known;
        std::ranges::transform(project.recipes, std::back_inserter(known), &ConnectionType::name);
        return fail(noSuch(Message::tr("This workspace has no recipe \"%1\" of its own.").arg(name), known));
    }
    QStringList users;
    for (const Connection& connection : project.connections) {
        if (connection.type->name == name)
            users.append(connection.name);
    }
    if (!users.isEmpty() && !findType(ConnectionType::all(), name))
        return invalid(Message::tr("\"%1\" is used by: %2").arg(name, users.join(", ")),
                       Message::tr("Change or remove those connections first."));
    TM_CHECK(project.with({})); // They go back to the recipe that ships under that name.
    m_database.execute("DELETE FROM recipe WHERE name = ?", {name});
    return {};
}

Result<> ProjectStore::removeStrategy(const Strategy& strategy)
{
    TM_CHECK(refuseIfUsed(strategy.name, usersOfStrategy(load(), strategy.name)));
    erase(strategy.id, strategy.hasOwnRecords());
    return {};
}

void ProjectStore::startAfresh(const Strategy& puller)
{
    // Removing them takes along whatever refers to them, in every table that there is or will be.
    m_database.execute("CREATE TEMP TABLE kept AS SELECT id, name, connection_id, from_id, definition FROM strategy "
                       "WHERE ? IN (id, from_id)",
                       {puller.id});
    m_database.execute(
        "CREATE TEMP TABLE kept_version AS SELECT * FROM strategy_version WHERE strategy_id IN (SELECT id FROM kept)");
    m_database.execute(
        "CREATE TEMP TABLE kept_view AS SELECT * FROM record_view WHERE strategy_id IN (SELECT id FROM kept)");
    const std::vector<qint64> groupers = m_database
                                             .query("SELECT id FROM strategy WHERE from_id = ? AND dataset_id <> ?",
                                                    {puller.id, datasetOf(m_database, puller.id)})
                                             .all(&Rows::integer);
    for (const qint64 id : m_database.query("SELECT id FROM kept ORDER BY from_id ISNULL").all(&Rows::integer))
        erase(id, id == puller.id || std::ranges::count(groupers, id) > 0);
    m_database.execute("INSERT INTO strategy (id, name, connection_id, from_id, definition, dataset_id) SELECT *, ? "
                       "FROM kept ORDER BY from_id NOTNULL",
                       {newDataset(m_database)});
    for (const qint64 id : groupers)
        m_database.execute("UPDATE strategy SET dataset_id = ? WHERE id = ?", {newDataset(m_database), id});
    m_database.execute("INSERT INTO strategy_version SELECT * FROM kept_version");
    m_database.execute("INSERT INTO record_view SELECT * FROM kept_view");
    m_database.execute("DROP TABLE kept_view");
    m_database.execute("DROP TABLE kept");
    m_database.execute("DROP TABLE kept_version");
}

void ProjectStore::erase(qint64 strategyId, bool hasOwnRecords)
{
    const qint64 dataset = datasetOf(m_database, strategyId);
    ComparisonStore(m_database).dropRows(strategyId, true);
    m_database.execute("DELETE FROM strategy WHERE id = ?", {strategyId});
    if (hasOwnRecords) {
        reserveRecordIds(m_database, lastRecordId(m_database));
        KeyStore(m_database, dataset).removeAll();
        m_database.execute("DELETE FROM dataset WHERE id = ?", {dataset});
    }
}

} // namespace tidemark
