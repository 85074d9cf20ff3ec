#pragma once

#include "core/service/project_service.h"
#include "ui/widgets/form_dialog.h"

namespace tidemark::ui {

class LedgerForms;
/// Chooses between the whole project and one strategy, and writes the file.
class ExportProjectDialog : public FormDialog {
    Q_OBJECT

public:
    ExportProjectDialog(ProjectService& service, QWidget* parent);

signals:
    void exported(const QString& path);

private:
    void submit() override;

    ProjectService& m_service;
    QComboBox* m_scope;
};

/// Shows what a project file would change, and imports it.
class ImportProjectDialog : public FormDialog {
    Q_OBJECT

public:
    ImportProjectDialog(ProjectService& service, const QString& path, const ImportReport& trial, QWidget* parent);

signals:
    void imported(const tidemark::ImportReport& report);

private:
    void submit() override;

    ProjectService& m_service;
    QString m_path;
    /// For the connections that the workspace does not have yet. Null for none.
    LedgerForms* m_ledgers = nullptr;
};

/// Lists the credentials that were typed into definitions, and moves them to the keychain.
class MoveCredentialsDialog : public FormDialog {
    Q_OBJECT

public:
    MoveCredentialsDialog(ProjectService& service, QWidget* parent);

signals:
    void moved(const QString& sentence);

private:
    void submit() override;

    ProjectService& m_service;
};

/// Asks for the secrets that a project lacks.
class SecretsDialog : public FormDialog {
    Q_OBJECT

public:
    SecretsDialog(ProjectService& service, const std::vector<MissingSecret>& missing, QWidget* parent);

private:
    void submit() override;

    ProjectService& m_service;
    std::vector<std::pair<MissingSecret, QLineEdit*>> m_fields;
};

} // namespace tidemark::ui
