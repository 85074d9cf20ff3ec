#include "core/runs/list_reader.h"

#include "core/project/project.h"

namespace tidemark {

std::optional<Strategy> listReaderOf(const Route& route, const Project& project)
{
    if (!route.target || route.target->list().isNull())
        return std::nullopt;
    const Connection& connection = *project.findConnection(route.target->connection());
    return Strategy{.name = route.strategy.name,
                    .connection = connection.name,
                    .source = route.target->list(),
                    .variables = route.strategy.variables,
                    .inherited = overlaid(route.strategy.inherited, connection.variables)};
}

} // namespace tidemark
