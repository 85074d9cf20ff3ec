#pragma once

#include "core/project/strategy.h"
#include "ui/widgets/form.h"

#include <QCoreApplication>

#include <map>

namespace tidemark::ui {

/// The fields of a form for what presets cannot know: where reads start, and the values of their variables.
class PresetFields {
    Q_DECLARE_TR_FUNCTIONS(tidemark::ui::PresetFields)

public:
    /// Adds hidden fields for all the presets of those types, at the end of the form.
    PresetFields(Form& form, const ConnectionTypes& types);

    void showFor(const std::vector<const Preset*>& presets);
    /// Gives the strategy what that preset needs, or else shows what is missing and gives false.
    bool fill(Strategy& strategy, const Preset& preset);

    static QString sinceCaption() { return tr("Read since"); }
    static QString sinceHint() { return tr("Rows that were last modified before this date are not read."); }

private:
    Form& m_form;
    QLineEdit* m_since;
    /// By variable.
    std::map<QString, QLineEdit*> m_inputs;
};

/// Of the presets of those types, sources and targets alike, each name once.
std::vector<Preset::Input> presetInputsOf(const ConnectionTypes& types);

} // namespace tidemark::ui
