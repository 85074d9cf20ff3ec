#include "ui/shell/workspace_menu.h"

#include "core/base/own_paths.h"
#include "core/service/registry.h"
#include "core/service/workspace.h"
#include "ui/widgets/question_dialog.h"

#include <QFileDialog>

namespace tidemark::ui {

WorkspaceMenu::WorkspaceMenu(QString current, Banner* errors, QWidget* parent)
    : QMenu(tr("Workspaces"), parent), m_current(std::move(current)), m_errors(errors)
{
    setObjectName("workspaces");
    connect(this, &QMenu::aboutToShow, this, &WorkspaceMenu::fill);
}

void WorkspaceMenu::fill()
{
    clear();
    const Result<QStringList> registered = registry::folders();
    m_errors->check(registered);
    const QStringList folders = registered.value_or(QStringList());
    for (const QString& folder : folders) {
        QAction* action =
            addAction(literalCaption(QDir(folder).dirName()), this, [this, folder] { emit chosen(folder); });
        action->setObjectName(QDir(folder).dirName());
        action->setCheckable(true);
        action->setChecked(folder == m_current);
    }
    addSeparator();
    addAction(tr("New workspace…"), this, &WorkspaceMenu::create)->setObjectName("newWorkspace");
    addAction(tr("Add an existing folder…"), this, &WorkspaceMenu::addExisting)->setObjectName("addWorkspace");
    if (folders.contains(m_current) && m_current != Workspace::defaultFolder())
        addAction(tr("Remove from the list…"), this, &WorkspaceMenu::removeCurrent);
}

void WorkspaceMenu::create()
{
    auto* question = new QuestionDialog(parentWidget(), tr("New workspace"),
                                        tr("A workspace holds one client's connections, strategies and records. This "
                                           "console runs the schedules of all of them."),
                                        tr("Name"), tr("Create"));
    question->setHandler([this](const QString& name) {
        return registry::add(name).map([this](const QString& folder) { emit chosen(folder); });
    });
    question->open();
}

void WorkspaceMenu::addExisting()
{
    const QString picked = QFileDialog::getExistingDirectory(parentWidget(), tr("Add an existing workspace"));
    if (picked.isEmpty())
        return;
    const auto take = [this](const Result<QString>& folder) {
        if (m_errors->check(folder))
            emit chosen(*folder);
    };
    if (!QFileInfo::exists(paths::hub(picked)))
        return take(invalid(Message::tr("There is no workspace in %1.").arg(picked)));
    whenDone(registry::addInBackground(picked), this, take);
}

void WorkspaceMenu::removeCurrent()
{
    if (confirm(parentWidget(), tr("Remove \"%1\" from the list?").arg(QDir(m_current).dirName()),
                tr("Its schedules stop. Its files are kept in %1.").arg(m_current), tr("Remove from list")) &&
        m_errors->check(registry::remove(m_current)))
        emit chosen(Workspace::defaultFolder());
}

} // namespace tidemark::ui
