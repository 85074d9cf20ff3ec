#include "ui/shell/main_menu.h"

#include "core/base/language.h"
#include "core/platform/process.h"
#include "ui/dialogs/qeasy_dialog.h"
#include "ui/maintenance/copy_project_dialog.h"
#include "ui/maintenance/maintenance_actions.h"
#include "ui/maintenance/project_dialogs.h"
#include "ui/maintenance/service_dialog.h"
#include "ui/maintenance/storage_dialog.h"
#include "ui/shell/workspace_menu.h"

#include <QActionGroup>
#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace tidemark::ui {

MainMenu::MainMenu(Workspace& workspace, Navigator& navigator, Banner* notice, QMenu* menu, bool isDemo)
    : QObject(notice), m_workspace(workspace), m_navigator(navigator), m_notice(notice)
{
    auto* workspaces = new WorkspaceMenu(workspace.folder(), notice, notice->parentWidget());
    connect(workspaces, &WorkspaceMenu::chosen, this,
            [this](const QString& folder) { emit workspaceRequested(folder, {}); });
    menu->addMenu(workspaces);
    if (!isDemo)
        menu->addAction(tr("Open the demo"), this, [this] { m_navigator.openDemo(); });
    menu->addSeparator();
    menu->addAction(tr("Import a project file…"), this, &MainMenu::importProject)->setObjectName("importProject");
    menu->addAction(tr("Export the project file…"), this, &MainMenu::exportProject)->setObjectName("exportProject");
    if (!isDemo)
        menu->addAction(tr("Copy this project to another ledger…"), this, &MainMenu::copyProject)
            ->setObjectName("copyProject");
    menu->addAction(tr("Move credentials to the keychain…"), this, &MainMenu::moveCredentials)
        ->setObjectName("moveCredentials");
    menu->addSeparator();
    addMaintenanceActions(menu, isDemo);
    menu->addSeparator();
    addSettings(menu);
}

void MainMenu::addMaintenanceActions(QMenu* menu, bool isDemo)
{
    auto* actions =
        new MaintenanceActions(m_workspace.folder(), isDemo ? WorkspaceKind::Demo : WorkspaceKind::Real, m_notice);
    connect(actions, &MaintenanceActions::restored, this, &MainMenu::renewalRequested);
    menu->addAction(tr("Back up…"), actions, &MaintenanceActions::backUp)->setObjectName("backUp");
    menu->addAction(tr("Restore a backup…"), actions, &MaintenanceActions::restore)->setObjectName("restoreBackup");
    const auto showStorage = [this] { (new StorageDialog(m_workspace.storage(), m_notice->parentWidget()))->open(); };
    menu->addAction(tr("Storage and retention…"), this, showStorage)->setObjectName("storage");
    if (platform::thisSystem == platform::System::Windows && !isDemo) {
        const auto showService = [this] {
            (new ServiceDialog(m_workspace.folder(), m_notice->parentWidget()))->open();
        };
        menu->addAction(tr("Windows service…"), this, showService)->setObjectName("windowsService");
    }
    menu->addAction(tr("Check this installation…"), actions, &MaintenanceActions::examine)->setObjectName("doctor");
}

void MainMenu::addSettings(QMenu* menu)
{
    // In both languages, so that it is found by someone who cannot read the present one.
    QMenu* languages = menu->addMenu("Language / 语言");
    auto* group = new QActionGroup(languages);
    const std::pair<Language, QString> choices[] = {
        {Language::System, tr("System default")}, {Language::English, "English"}, {Language::Chinese, "简体中文"}};
    for (const auto& choice : choices) {
        QAction* action = languages->addAction(choice.second, this, [this, language = choice.first] {
            chooseLanguage(language);
            emit renewalRequested({});
        });
        action->setObjectName("language-" + nameOf(languageNames, choice.first));
        action->setCheckable(true);
        action->setChecked(choice.first == chosenLanguage());
        group->addAction(action);
    }
    QAction* dark = menu->addAction(tr("Dark theme"), this,
                                    [](bool on) { theme::choose(on ? theme::Mode::Dark : theme::Mode::Light); });
    dark->setCheckable(true);
    dark->setChecked(theme::mode() == theme::Mode::Dark);
    menu->addAction(tr("About Tidemark"), this, [this] {
        QMessageBox::about(m_notice, tr("About Tidemark"),
                           plainTip(tr("Tidemark %1, built with Qt %2.\nWorkspace: %3")
                                        .arg(QApplication::applicationVersion(), qVersion(),
                                             QDir::toNativeSeparators(m_workspace.folder()))));
    });
}

void MainMenu::importProject()
{
    const QString path = QFileDialog::getOpenFileName(m_notice, tr("Import a project file"), {},
                                                      tr("JSON files (*.json);;All files (*)"));
    if (path.isEmpty())
        return;
    whenDone(m_workspace.project().importFile(path, {.dryRun = true}), this,
             [this, path](const Result<ImportReport>& trial) {
                 if (!m_notice->check(trial))
                     return;
                 if (!trial->definitions.empty())
                     return importQeasy(path);
                 auto* dialog = new ImportProjectDialog(m_workspace.project(), path, *trial, m_notice->parentWidget());
                 connect(dialog, &ImportProjectDialog::imported, this, &MainMenu::finishImport);
                 dialog->open();
             });
}

void MainMenu::importQeasy(const QString& path)
{
    auto* dialog = new QeasyDialog(m_workspace, m_notice->parentWidget());
    connect(dialog, &QeasyDialog::imported, this, [this](const QString& name) {
        m_navigator.go({Destination::Page::Strategies, name});
    });
    dialog->openFile(path);
    dialog->open();
}

void MainMenu::finishImport(const ImportReport& report)
{
    QStringList lines{report.summary().text()};
    std::ranges::transform(report.warnings, std::back_inserter(lines), &Message::text);
    if (report.hasTypedCredentials)
        m_notice->say(Tone::Warning, lines.join(u'\n'), tr("Move to the keychain…"), [this] { moveCredentials(); });
    else
        m_notice->sayDone(lines.join(u'\n'), report.warnings.empty() ? Tone::Good : Tone::Warning);
    whenDone(m_workspace.project().missingSecrets(), this, [this](const Result<std::vector<MissingSecret>>& missing) {
        if (m_notice->check(missing) && !missing->empty())
            (new SecretsDialog(m_workspace.project(), *missing, m_notice->parentWidget()))->open();
    });
}

void MainMenu::exportProject()
{
    auto* dialog = new ExportProjectDialog(m_workspace.project(), m_notice->parentWidget());
    connect(dialog, &ExportProjectDialog::exported, this,
            [this](const QString& path) { m_notice->sayDone(tr("Exported to %1, without secrets.").arg(path)); });
    dialog->open();
}

void MainMenu::copyProject()
{
    whenDone(m_workspace.project().load(), this, [this](const Result<Project>& project) {
        if (!m_notice->check(project))
            return;
        if (project->connections.empty())
            return m_notice->sayDone(tr("This workspace has nothing to copy yet."), Tone::Warning);
        auto* dialog = new CopyProjectDialog(m_workspace.project(), *project, m_notice->parentWidget());
        connect(dialog, &CopyProjectDialog::copied, this, [this](const ProjectCopy& copy) {
            QStringList warnings;
            std::ranges::transform(copy.warnings, std::back_inserter(warnings), &Message::text);
            emit workspaceRequested(copy.folder, warnings.join(u'\n'));
        });
        dialog->open();
    });
}

void MainMenu::moveCredentials()
{
    m_notice->clear();
    auto* dialog = new MoveCredentialsDialog(m_workspace.project(), m_notice->parentWidget());
    connect(dialog, &MoveCredentialsDialog::moved, this,
            [this](const QString& sentence) { m_notice->sayDone(sentence); });
    dialog->open();
}

} // namespace tidemark::ui
