#include "core/service/project_service.h"

#include "core/base/files.h"
#include "core/hub/project_store.h"
#include "core/service/workers.h"

namespace tidemark {
namespace {

std::vector<Message> warningsOn(const Project& project)
{
    std::vector<Message> warnings;
    for (const Connection& connection : project.connections) {
        if (const Message warning = connection.paceWarning(); !warning.isEmpty())
            warnings.push_back(Message::tr("%1: %2").arg(connection.name, warning));
    }
    for (const Strategy& strategy : project.strategies) {
        for (const Json::Member& member : strategy.inactive.members())
            warnings.push_back(
                Message::tr("%1: \"%2\" is kept, but this version does not act on it.").arg(strategy.name, member.key));
    }
    return warnings;
}

Result<ImportReport> importJson(Database& database, const Json& json)
{
    TM_TRY(const Project incoming, Project::fromJson(json));
    TM_CHECK(database.write([&] { return ProjectStore(database).merge(incoming); }));
    return ImportReport{std::ssize(incoming.connections), std::ssize(incoming.dictionaries),
                        std::ssize(incoming.strategies), warningsOn(incoming)};
}

} // namespace

Message ImportReport::summary() const
{
    return Message::tr("Imported %1 and %2.")
        .arg(Message::tr("%Ln connection(s)", nullptr, connections),
             Message::tr("%Ln strategy(ies)", nullptr, strategies));
}

Task<Project> ProjectService::load()
{
    return m_workers.read([](Database& database) { return ProjectStore(database).load(); });
}

Task<ImportReport> ProjectService::importFile(const QString& path)
{
    return m_workers.run(Workers::Lane::Waiting, [path](Database& database) {
        return readJsonFile(path)
            .and_then([&](const Json& json) { return importJson(database, json); })
            .map_error([&](const Error& error) {
                return Error{error.kind, Message::tr("Nothing was imported from %1.\n%2").arg(path, error.what),
                             error.advice};
            });
    });
}

Task<QByteArray> ProjectService::exportText()
{
    return m_workers.read([](Database& database) -> QByteArray {
        ProjectStore store(database);
        Project project = store.load();
        project.dictionaries = store.dictionaries();
        return project.toJson().toUtf8(Json::Layout::Indented).trimmed() + '\n';
    });
}

} // namespace tidemark
