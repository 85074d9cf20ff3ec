#pragma once

#include "ui/dialogs/preset_fields.h"
#include "ui/guide/guide_step.h"
#include "ui/widgets/form.h"

class QPlainTextEdit;

namespace tidemark::ui {

class ConnectionPicker;

/// Where one table's rows go, and which fields they have there.
class TargetStep : public GuideStep {
    Q_OBJECT

public:
    TargetStep(Workspace& workspace, GuideState& state);

    void finish() override;
    bool hasEdits() const override;

private:
    enum Way { Curl, Described, Nowhere, AsItIs };

    void followChoices();
    void followTable();
    void takeCurl();
    /// Stores the command's credentials, and goes on.
    void keepCurl(const PastedRequest& request, const Connection& connection);
    void takeDescription();
    /// Gives the table that target, and asks for its fields.
    void pairFields(const Strategy& strategy, const QString& sample, const std::function<void()>& then);
    const Strategy& table() const;
    /// Null where the user describes the requests.
    const Preset* preset() const;

    Form* m_form = new Form;
    QComboBox* m_table;
    QComboBox* m_way;
    QComboBox* m_preset;
    PresetFields m_inputs;
    QLineEdit* m_path;
    QLineEdit* m_tableName;
    QPlainTextEdit* m_sample = codeEdit("sample", tr("Sample"));
    QPlainTextEdit* m_command = codeEdit("command", tr("curl command"));
    ConnectionPicker* m_picker;
};

} // namespace tidemark::ui
