#include "core/project/connection/preset.h"

#include "core/base/json_parser.h"
#include "core/project/variables/variables.h"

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

Variables Preset::completed(Variables available, const Json& whole, const QString& prefix, Problems& problems) const
{
    for (const Input& input : inputs) {
        const auto given = std::ranges::find(available, input.name, &Variable::name);
        const Variables standIn{{input.name, "1"}};
        if ((given != available.end() && !given->text().trimmed().isEmpty()) || variablesUsedIn(whole, standIn).empty())
            continue;
        problems.push_back({prefix + "variables." + input.name,
                            Message::tr("is missing; the preset %1 needs it: %2").arg(name, input.caption)});
        available = overlaid(available, standIn);
    }
    return available;
}

const Preset* Preset::find(const std::vector<Preset>& presets, const QString& name)
{
    const auto found = std::ranges::find(presets, name, &Preset::name);
    return found == presets.end() ? nullptr : &*found;
}

Message Preset::unknown(const std::vector<Preset>& presets, const QString& name)
{
    QStringList known;
    std::ranges::transform(presets, std::back_inserter(known), &Preset::name);
    return known.isEmpty() ? Message::tr("this connection has no presets; describe its source instead")
                           : Message::tr("\"%1\" is not one of %2").arg(name, known.join(", "));
}

Json laidOver(const Json& written, const Json& preset)
{
    return preset.isNull() ? written : written.isNull() ? preset : preset.merged(written);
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
