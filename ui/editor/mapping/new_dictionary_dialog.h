#pragma once

#include "core/state/records/record_view.h"
#include "ui/widgets/form_dialog.h"

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

class Draft;

/// Makes a dictionary for one mapped field, and asks what each of that field's values becomes.
class NewDictionaryDialog : public FormDialog {
    Q_OBJECT

public:
    /// `sourcePath` is empty where the values are not known.
    NewDictionaryDialog(Workspace& workspace, Draft& draft, const QString& name, const QString& sourcePath,
                        QWidget* parent);

signals:
    /// The draft knows it by then.
    void made(const QString& name);

private:
    void askFor(const ValueCounts& values);
    void submit() override;

    Workspace& m_workspace;
    Draft& m_draft;
    QLineEdit* m_name;
    std::vector<std::pair<QString, QLineEdit*>> m_entries;
};

} // namespace tidemark::ui
