#include "core/project/connection/preset.h"

#include "core/base/json_parser.h"

#include <QFile>
#include <QLocale>

namespace tidemark {

QString Preset::title() const
{
    return titles[QLocale().language() == QLocale::Chinese ? "zh" : "en"].text();
}

std::vector<Preset> Preset::load(const QString& resource)
{
    QFile file(resource);
    const Json json = parseStoredJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    std::vector<Preset> presets;
    for (const Json::Member& entry : json["presets"].members())
        presets.push_back({entry.key, entry.value["title"], json["common"].merged(entry.value["source"]),
                           entry.value["needs_details"].isTrue()});
    return presets;
}

} // namespace tidemark
