#include "core/project/connection/preset.h"

#include "core/base/json_parser.h"

#include <QFile>
#include <QLocale>

namespace tidemark {

QString Preset::title() const
{
    return titles[QLocale().language() == QLocale::Chinese ? "zh" : "en"].text();
}

QString Preset::labelOf(const QString& path) const
{
    if (const Json* whole = labels.find(path))
        return whole->text();
    const QString own = labels[path.section(u'.', -1)].text();
    const QString outer = path.contains(u'.') ? labelOf(path.section(u'.', 0, -2)) : QString();
    if (own.isEmpty() || !path.contains(u'.'))
        return own;
    return (outer.isEmpty() ? path.section(u'.', 0, -2) : outer) + u'.' + own;
}

std::vector<Preset> Preset::load(const QString& resource)
{
    QFile file(resource);
    const Json json = parseStoredJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    std::vector<Preset> presets;
    for (const Json::Member& entry : json["presets"].members())
        presets.push_back({entry.key, entry.value["title"], json["common"].merged(entry.value["source"]),
                           entry.value["needs_details"].isTrue(),
                           entry.value.find("labels") ? json["labels"].merged(entry.value["labels"]) : json["labels"]});
    return presets;
}

} // namespace tidemark
