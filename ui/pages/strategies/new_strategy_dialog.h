#pragma once

#include "core/project/project.h"
#include "ui/dialogs/preset_fields.h"
#include "ui/widgets/form_dialog.h"

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

/// Makes a strategy from one of a connection's presets, or begins one for a custom API or for another's records.
class NewStrategyDialog : public FormDialog {
    Q_OBJECT

public:
    NewStrategyDialog(Workspace& workspace, Project project, QWidget* parent);

signals:
    void created(const QString& name);
    /// Not saved: the editor has yet to describe its API or its mapping.
    void drafted(const tidemark::Strategy& strategy);

private:
    void submit() override;
    void offerPresets();
    void followChoices();
    const ConnectionType& connectionType() const;
    bool pulls() const;

    Workspace& m_workspace;
    Project m_project;
    QComboBox* m_origin;
    QComboBox* m_from;
    QComboBox* m_connection;
    QComboBox* m_preset;
    QLineEdit* m_name;
    QCheckBox* m_details;
    QCheckBox* m_decrypt;
    PresetFields m_inputs;
};

} // namespace tidemark::ui
