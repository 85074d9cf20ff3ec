#include "core/connectors/kingdee/ledger_form.h"

#include "core/base/json_parser.h"

#include <QFile>

namespace tidemark::kingdee {
namespace {

TargetShape shapeOfEntry(const Json& entry)
{
    using Type = TargetShape::Field::Type;
    const auto lists = [&](const char* key, const QString& name) { return entry[key].texts().contains(name); };
    TargetShape shape;
    for (const Json::Member& field : entry["fields"].members()) {
        const QString name = field.key.section(u'.', -1);
        const Type type = field.key == entry["lines"].text() ? Type::Lines
                          : lists("numbers", name)           ? Type::Number
                          : lists("flags", name)             ? Type::Boolean
                                                             : Type::Text;
        shape.fields.push_back({field.key, type, {}, lists("required", field.key), field.value.text()});
    }
    return shape;
}

} // namespace

Form Form::read(const Json& entry)
{
    const LedgerRules rules{entry["number"].text(),
                            entry["document"].isTrue(),
                            {entry["date"].text(), entry["lines"].text(), entry["quantity"].text()},
                            entry["line_keys"].texts(),
                            entry["unread"].texts()};
    return {entry["form"].text(),
            entry["id"].text(),
            entry["line_id"].text(),
            entry["reserved"].texts(),
            rules,
            entry["amounts"].texts(),
            entry["prices"].texts(),
            shapeOfEntry(entry),
            entry};
}

Forms::Forms(const QString& resource)
{
    QFile file(resource);
    m_file = parseStoredJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    for (const Json::Member& preset : m_file["presets"].members())
        m_forms.push_back(Form::read(completed(preset.value)));
}

Json Forms::completed(const Json& entry) const
{
    return m_file["common"].merged(m_file[entry["document"].isTrue() ? "documents" : "master_data"]).merged(entry);
}

const Form* Forms::find(const QString& name) const
{
    const auto found = std::ranges::find(m_forms, name.toLower(), [](const Form& form) { return form.name.toLower(); });
    return found == m_forms.end() ? nullptr : &*found;
}

Form Forms::usual(const QString& name, bool isDocument) const
{
    return Form::read(completed(Json::object({{"form", name}, {"document", isDocument}})));
}

std::vector<Preset> Forms::presets() const
{
    std::vector<Preset> all;
    for (const Json::Member& preset : m_file["presets"].members())
        all.push_back({preset.key, preset.value["title"], Json::object({{"form", preset.value["form"]}})});
    return all;
}

} // namespace tidemark::kingdee
