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

const Preset* ConnectionType::findPreset(const QString& preset) const
{
    const auto found = std::ranges::find(presets, preset, &Preset::name);
    return found == presets.end() ? nullptr : &*found;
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
    registeredTypes().push_back(&type);
}

} // namespace tidemark
