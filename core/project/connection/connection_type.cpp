#include "core/project/connection/connection_type.h"

namespace tidemark {
namespace {

std::vector<const ConnectionType*>& registeredTypes()
{
    static std::vector<const ConnectionType*> types;
    return types;
}

} // namespace

bool ConnectionType::hasSettingFor(Setting::Role role) const
{
    return std::ranges::find(settings, role, &Setting::role) != settings.end();
}

const ConnectionType& ConnectionType::plain()
{
    static const ConnectionType type;
    return type;
}

const std::vector<const ConnectionType*>& ConnectionType::all()
{
    return registeredTypes();
}

void ConnectionType::add(const ConnectionType& type)
{
    if (!findType(all(), type.name))
        registeredTypes().push_back(&type);
}

const ConnectionType* findType(const ConnectionTypes& types, const QString& name)
{
    const auto found = std::ranges::find(types, name, &ConnectionType::name);
    return found == types.end() ? nullptr : *found;
}

ConnectionTypes withShipped(const ConnectionTypes& own)
{
    ConnectionTypes types = ConnectionType::all();
    for (const ConnectionType* type : own) {
        const auto namesake = std::ranges::find(types, type->name, &ConnectionType::name);
        if (namesake == types.end())
            types.push_back(type);
        else
            *namesake = type;
    }
    return types;
}

} // namespace tidemark
