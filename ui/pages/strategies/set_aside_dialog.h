#pragma once

#include "core/state/records/run.h"
#include "ui/widgets/form_dialog.h"

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

/// Lists the rows of a strategy that were set aside and have not arrived since. Accepting it dismisses them.
class SetAsideDialog : public FormDialog {
    Q_OBJECT

public:
    SetAsideDialog(Workspace& workspace, QString strategy, const std::vector<SetAsideRow>& rows, QWidget* parent);

private:
    void submit() override;

    Workspace& m_workspace;
    QString m_strategy;
};

} // namespace tidemark::ui
