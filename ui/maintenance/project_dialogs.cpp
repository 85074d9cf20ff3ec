#include "ui/maintenance/project_dialogs.h"

#include "core/base/output_path.h"
#include "core/report/maintenance_columns.h"
#include "ui/maintenance/ledger_forms.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/list_model.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QScrollArea>

namespace tidemark::ui {

ExportProjectDialog::ExportProjectDialog(ProjectService& service, QWidget* parent)
    : FormDialog(parent, tr("Export the project file"),
                 tr("A strategy is exported with the connections, dictionaries and other strategies that it needs. The "
                    "file contains no secrets or records."),
                 tr("Export…")),
      m_service(service), m_scope(m_form->addChoice("scope", tr("Contents"), {tr("The whole project")}))
{
    whenDone(service.load(), this, [this](const Result<Project>& project) {
        if (m_banner->check(project))
            m_scope->addItems(project->strategyNames());
    });
    whenDone(service.typedCredentials(), this, [this](const Result<std::vector<TypedCredential>>& typed) {
        if (!m_banner->check(typed) || typed->empty())
            return;
        const auto offerToMove = [this] {
            auto* dialog = new MoveCredentialsDialog(m_service, this);
            connect(dialog, &MoveCredentialsDialog::moved, this,
                    [this](const QString& sentence) { m_banner->sayDone(sentence); });
            dialog->open();
        };
        m_banner->say(Tone::Warning,
                      tr("%1 In the file, each one is replaced by a secret variable.")
                          .arg(typedCredentialsFinding(*typed).text()),
                      tr("Move to the keychain…"), offerToMove);
    });
}

void ExportProjectDialog::submit()
{
    const QString strategy = m_scope->currentIndex() > 0 ? m_scope->currentText() : QString();
    const QString name = datedFileName({strategy.isEmpty() ? "project" : strategy}, "json");
    const QString path = QFileDialog::getSaveFileName(this, windowTitle(), name, tr("JSON files (*.json)"));
    if (path.isEmpty())
        return;
    whenDone(m_service.exportText(strategy), this, [this, path](const Result<QByteArray>& text) {
        if (m_banner->check(text.and_then([&](const QByteArray& bytes) { return writeOutputFile(path, bytes); }))) {
            emit exported(path);
            accept();
        }
    });
}

ImportProjectDialog::ImportProjectDialog(ProjectService& service, const QString& path, const ImportReport& trial,
                                         QWidget* parent)
    : FormDialog(parent, tr("Import %1").arg(QFileInfo(path).fileName()),
                 tr("Items with the same name are replaced, and nothing is removed. A strategy keeps its records and "
                    "its earlier versions."),
                 tr("Import")),
      m_service(service), m_path(path)
{
    auto* model = new ListModel<ProjectChange>(this, projectChangeColumns());
    model->setStatus(0, [](const ProjectChange& change) {
        constexpr Tone tones[] = {Tone::Good, Tone::Warning, Tone::Neutral};
        return tones[static_cast<int>(change.effect)];
    });
    auto* grid = new Grid(model, "projectChanges", tr("Changes"));
    std::vector<ProjectChange> changes = trial.changes;
    std::ranges::stable_sort(changes, {}, &ProjectChange::effect);
    model->setItems(changes);
    m_form->addWideField("projectChanges", grid);

    std::vector<Connection> added;
    for (const auto& [connection, wasKnown] : trial.ledgers) {
        if (!wasKnown)
            added.push_back(connection);
    }
    grid->setFixedSize(760, grid->heightForRows(added.empty() ? 8 : 3));
    if (!added.empty()) {
        m_ledgers = new LedgerForms(added);
        m_ledgers->setFixedHeight(260);
        m_form->addWideField("ledgers", m_ledgers);
    }
    QStringList warnings;
    std::ranges::transform(trial.warnings, std::back_inserter(warnings), &Message::text);
    if (!warnings.isEmpty())
        m_banner->say(Tone::Warning, warnings.mid(0, 5).join(u'\n'));
}

void ImportProjectDialog::submit()
{
    const Result<std::vector<LedgerChoice>> ledgers = m_ledgers ? m_ledgers->choices() : std::vector<LedgerChoice>();
    if (!m_banner->check(ledgers))
        return;
    m_submit->setEnabled(false);
    whenDone(m_service.importFile(m_path, {.ledgers = *ledgers}), this, [this](const Result<ImportReport>& report) {
        m_submit->setEnabled(true);
        if (m_banner->check(report)) {
            accept();
            emit imported(*report);
        }
    });
}

MoveCredentialsDialog::MoveCredentialsDialog(ProjectService& service, QWidget* parent)
    : FormDialog(parent, tr("Move credentials to the keychain"),
                 tr("These credentials were typed into definitions, so the hub and its backups contain them in plain "
                    "text. Each becomes a secret variable; the requests do not change."),
                 tr("Move")),
      m_service(service)
{
    auto* model = new ListModel<TypedCredential>(this, typedCredentialColumns());
    auto* grid = new Grid(model, "typedCredentials", tr("Credentials"));
    grid->setMinimumSize(680, grid->heightForRows(6));
    m_form->addWideField("typedCredentials", grid);
    m_submit->setEnabled(false);
    whenDone(service.typedCredentials(), this, [=, this](const Result<std::vector<TypedCredential>>& typed) {
        if (!m_banner->check(typed))
            return;
        grid->setPlaceholder(movedCredentialsSentence({}).text());
        model->setItems(*typed);
        m_submit->setEnabled(!typed->empty());
    });
}

void MoveCredentialsDialog::submit()
{
    m_submit->setEnabled(false);
    whenDone(m_service.moveCredentials(), this, [this](const Result<std::vector<TypedCredential>>& credentials) {
        m_submit->setEnabled(true);
        if (m_banner->check(credentials)) {
            accept();
            emit moved(movedCredentialsSentence(*credentials).text());
        }
    });
}

SecretsDialog::SecretsDialog(ProjectService& service, const std::vector<MissingSecret>& missing, QWidget* parent)
    : FormDialog(parent, tr("Missing secrets"),
                 tr("Secrets are stored in the system keychain. If you leave one empty, you can enter it later or set "
                    "the environment variable shown."),
                 tr("Save")),
      m_service(service)
{
    auto* list = new Form;
    for (const MissingSecret& one : missing) {
        QLineEdit* field = list->addText(one.variable, one.title.text(), one.variable);
        field->setEchoMode(QLineEdit::Password);
        m_fields.emplace_back(one, field);
    }
    QScrollArea* area = scrolling(column({list, spring}));
    area->setMinimumSize(640, std::min(list->sizeHint().height() + 4 * theme::gap, 400));
    m_form->addWideField("secrets", area);
}

void SecretsDialog::submit()
{
    std::vector<std::pair<MissingSecret, Secret>> given;
    for (const auto& [missing, field] : m_fields) {
        if (!field->text().isEmpty())
            given.emplace_back(missing, Secret(field->text().toUtf8()));
    }
    whenDone(m_service.supply(given), this, [this](const Result<>& stored) {
        if (m_banner->check(stored))
            accept();
    });
}

} // namespace tidemark::ui
