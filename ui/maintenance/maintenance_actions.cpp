#include "ui/maintenance/maintenance_actions.h"

#include "core/state/maintenance/retention.h"
#include "ui/maintenance/doctor_dialog.h"

#include <QDate>
#include <QFileDialog>

namespace tidemark::ui {

MaintenanceActions::MaintenanceActions(const QString& folder, WorkspaceKind kind, Banner* notice)
    : QObject(notice), m_maintenance(folder, kind), m_folder(folder), m_notice(notice)
{
}

void MaintenanceActions::backUp()
{
    const QString name = QDir(m_folder).dirName() + QDate::currentDate().toString(u"-yyyy-MM-dd") + ".sqlite";
    const QString path =
        QFileDialog::getSaveFileName(m_notice, tr("Back up the workspace"), name, tr("Backups (*.sqlite)"));
    if (path.isEmpty())
        return;
    m_notice->say(Tone::Accent, tr("Backing up…"));
    whenDone(m_maintenance.backUp(path), this, [this, path](const Result<qint64>& bytes) {
        if (m_notice->check(bytes))
            m_notice->sayDone(Message::tr("Backed up to %1, %2.").arg(path, sizeText(*bytes)).text());
    });
}

void MaintenanceActions::restore()
{
    const QString path = QFileDialog::getOpenFileName(m_notice, tr("Restore a backup"), m_folder,
                                                      tr("Backups (*.sqlite);;All files (*)"));
    if (path.isEmpty() ||
        !confirm(m_notice, tr("Replace this workspace's hub with %1?").arg(QFileInfo(path).fileName()),
                 tr("All pulls, deliveries and edits since the backup are removed from the hub, and all schedules are "
                    "turned off. The current hub is saved in the \"backups\" folder."),
                 tr("Restore")))
        return;
    m_notice->say(Tone::Accent, tr("Restoring…"));
    whenDone(m_maintenance.restore(path), this, [this](const Result<Restored>& outcome) {
        if (m_notice->check(outcome))
            emit restored(outcome->sentence().text());
    });
}

void MaintenanceActions::examine()
{
    (new DoctorDialog(m_maintenance, m_notice->parentWidget()))->open();
}

} // namespace tidemark::ui
