#include "core/runs/list_reader.h"

#include "core/project/project.h"

namespace tidemark {

std::optional<Strategy> listReaderOf(const Route& route, const Project& project)
{
    if (!route.target || route.target->list().isNull())
        return std::nullopt;
    return route.strategy.readerOf(route.target->list(), *project.findConnection(route.target->connection()));
}

} // namespace tidemark
