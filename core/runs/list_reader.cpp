#include "core/runs/list_reader.h"

#include "core/project/project.h"

namespace tidemark {

std::optional<Strategy> listReaderOf(const Route& route, const Project& project)
{
    const auto* http = route.target ? std::get_if<HttpTarget>(&route.target->kind) : nullptr;
    if (!http || http->list.isNull())
        return std::nullopt;
    const Connection& connection = *project.findConnection(route.target->connection);
    return Strategy{.name = route.strategy.name,
                    .connection = connection.name,
                    .source = http->list,
                    .variables = route.strategy.variables,
                    .inherited = overlaid(route.strategy.inherited, connection.variables)};
}

} // namespace tidemark
