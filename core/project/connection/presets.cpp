#include "core/project/connection/presets.h"

#include "core/base/json_parser.h"

#include <QFile>
#include <QLocale>

namespace tidemark {
namespace {

std::vector<Preset> load(ConnectionType type)
{
    QFile file(":/presets/" + nameOf(connectionTypeNames, type) + ".json");
    const Json json = parseStoredJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    const QString language = QLocale().language() == QLocale::Chinese ? "zh" : "en";
    std::vector<Preset> presets;
    for (const Json::Member& entry : json["presets"].members())
        presets.push_back({entry.key, entry.value["title"][language].text(),
                           json["common"].merged(entry.value["source"]), entry.value["needs_details"].isTrue()});
    return presets;
}

} // namespace

const std::vector<Preset>& presetsFor(ConnectionType type)
{
    static const std::vector<Preset> presets[] = {load(ConnectionType::Yxc), load(ConnectionType::Galaxy), {}, {}};
    return presets[static_cast<int>(type)];
}

const Preset* findPreset(ConnectionType type, const QString& name)
{
    const std::vector<Preset>& presets = presetsFor(type);
    const auto found = std::ranges::find(presets, name, &Preset::name);
    return found == presets.end() ? nullptr : &*found;
}

} // namespace tidemark
