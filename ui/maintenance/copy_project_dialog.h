#pragma once

#include "core/service/project_service.h"
#include "ui/widgets/form_dialog.h"

namespace tidemark::ui {

class LedgerForms;

/// Makes a workspace for another client from this one's definitions.
class CopyProjectDialog : public FormDialog {
    Q_OBJECT

public:
    CopyProjectDialog(ProjectService& service, const Project& project, QWidget* parent);

signals:
    void copied(const tidemark::ProjectCopy& copy);

private:
    void submit() override;

    ProjectService& m_service;
    QLineEdit* m_name;
    LedgerForms* m_ledgers;
};

} // namespace tidemark::ui
