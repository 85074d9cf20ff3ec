#include "core/mapping/edit_finder.h"

#include "core/hub/delivery/route_store.h"
#include "core/hub/project/dictionary_store.h"
#include "core/hub/project/project_store.h"

namespace tidemark {
namespace {

Json partsThatShapeRows(const Json& definition)
{
    Json parts = Json::array({definition["condition"], definition["fields"], definition["variables"]});
    for (const char* key : {"body", "item", "update", "disable", "on_disabled", "on_deleted", "on_filtered"})
        parts.append(definition["target"][key]);
    return parts;
}

} // namespace

EditFinder::EditFinder(Database& database, const Project& project, qint64 strategyId)
    : m_database(database), m_project(project), m_strategy(strategyId)
{
}

DefinitionEdit EditFinder::editBetween(const Output::Mapped& before, const Output::Mapped& after)
{
    if (!m_ownVersion)
        m_ownVersion = findOwnVersion();
    if (*m_ownVersion > 0)
        return {DefinitionEdit::Kind::Strategy, m_strategy, *m_ownVersion};

    // The one that was saved last, since saving one leaves the stamps of the rows that it does not affect.
    std::optional<DefinitionEdit> newest;
    Timestamp newestTime;
    for (const DictionaryStamp& stamp : after.dictionaries) {
        const auto was = std::ranges::find(before.dictionaries, stamp.name, &DictionaryStamp::name);
        if (was == before.dictionaries.end() || was->version == stamp.version)
            continue;
        const qint64 id = m_project.findDictionary(stamp.name)->id;
        if (const Timestamp time = DictionaryStore(m_database).savedAt(id, stamp.version); time >= newestTime) {
            newest = {DefinitionEdit::Kind::Dictionary, id, stamp.version};
            newestTime = time;
        }
    }
    return newest.value_or(DefinitionEdit());
}

int EditFinder::findOwnVersion()
{
    const std::vector<StrategyVersion> versions = ProjectStore(m_database).versions(m_strategy);
    const int mapped = std::max(RouteStore(m_database, m_strategy).mappedVersion(), 1);
    for (auto number = static_cast<int>(versions.size()); number > mapped; --number) {
        if (partsThatShapeRows(versions[number - 1].definition) != partsThatShapeRows(versions[number - 2].definition))
            return number;
    }
    return 0;
}

} // namespace tidemark
