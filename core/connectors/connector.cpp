#include "core/connectors/connector.h"

namespace tidemark {
namespace {

std::map<const ConnectionType*, const Connector*>& connectorsByType()
{
    static std::map<const ConnectionType*, const Connector*> connectors;
    return connectors;
}

} // namespace

void Connector::add(const Connector& connector)
{
    if (connectorsByType().emplace(&connector.type(), &connector).second)
        ConnectionType::add(connector.type());
}

const Connector& Connector::of(const Connection& connection)
{
    return *connectorsByType().at(connection.type);
}

} // namespace tidemark
