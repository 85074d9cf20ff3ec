#include "ui/maintenance/copy_project_dialog.h"

#include "ui/maintenance/ledger_forms.h"

#include <QLineEdit>

namespace tidemark::ui {

CopyProjectDialog::CopyProjectDialog(ProjectService& service, const Project& project, QWidget* parent)
    : FormDialog(
          parent, tr("Copy this project to another ledger"),
          tr("A new workspace gets the strategies and the dictionaries with their entries. It gets no records and no "
             "secrets, and its schedules are off."),
          tr("Copy")),
      m_service(service),
      m_name(m_form->addText("workspaceName", tr("New workspace"), tr("Such as the client's name"))),
      m_ledgers(new LedgerForms(project.connections))
{
    m_form->addWideField("ledgers", m_ledgers);
}

void CopyProjectDialog::submit()
{
    if (m_name->text().trimmed().isEmpty())
        return m_banner->say(Tone::Bad, Message::tr("Give the workspace a name.").text());
    const Result<std::vector<LedgerChoice>> ledgers = m_ledgers->choices();
    if (!m_banner->check(ledgers))
        return;
    m_submit->setEnabled(false);
    whenDone(m_service.copyTo(m_name->text().trimmed(), *ledgers), this, [this](const Result<ProjectCopy>& copy) {
        m_submit->setEnabled(true);
        if (m_banner->check(copy)) {
            accept();
            emit copied(*copy);
        }
    });
}

} // namespace tidemark::ui
