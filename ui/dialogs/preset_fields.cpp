#include "ui/dialogs/preset_fields.h"

#include <QDate>
#include <QLineEdit>

namespace tidemark::ui {
namespace {

bool needsStart(const Preset& preset)
{
    return preset.definition.find("longest_window_seconds") && !preset.definition.find("history_days");
}

} // namespace

PresetFields::PresetFields(Form& form, const ConnectionTypes& types)
    : m_form(form),
      m_since(form.addText("since", sinceCaption(), QDate::currentDate().addMonths(-3).toString(Qt::ISODate)))
{
    form.setHint(m_since, sinceHint());
    for (const Preset::Input& input : presetInputsOf(types))
        m_inputs[input.name] = form.addText("variables." + input.name, input.name, input.caption.text());
    showFor({});
}

void PresetFields::showFor(const std::vector<const Preset*>& presets)
{
    m_form.setShown(m_since, std::ranges::any_of(presets, [](const Preset* preset) { return needsStart(*preset); }));
    for (const auto& field : m_inputs) {
        m_form.setShown(field.second, std::ranges::any_of(presets, [&](const Preset* preset) {
                            return std::ranges::count(preset->inputs, field.first, &Preset::Input::name) > 0;
                        }));
    }
}

bool PresetFields::fill(Strategy& strategy, const Preset& preset)
{
    Problems missing;
    const auto valueOf = [&](const QLineEdit* field) {
        if (field->text().trimmed().isEmpty())
            missing.push_back({field->objectName(), Message::tr("is missing")});
        return field->text().trimmed();
    };
    if (needsStart(preset))
        strategy.since = valueOf(m_since);
    for (const Preset::Input& input : preset.inputs)
        strategy.variables = overlaid(strategy.variables, {{input.name, valueOf(m_inputs.at(input.name))}});
    m_form.showProblems(missing);
    return missing.empty();
}

std::vector<Preset::Input> presetInputsOf(const ConnectionTypes& types)
{
    std::vector<Preset::Input> inputs;
    const auto isNew = [&](const Preset::Input& input) {
        return std::ranges::count(inputs, input.name, &Preset::Input::name) == 0;
    };
    for (const ConnectionType* type : types) {
        for (const std::vector<Preset>* presets : {&type->presets, &type->targetPresets}) {
            for (const Preset& preset : *presets)
                std::ranges::copy_if(preset.inputs, std::back_inserter(inputs), isNew);
        }
    }
    return inputs;
}

} // namespace tidemark::ui
