#include "ui/maintenance/doctor_dialog.h"

#include <QFileDialog>

namespace tidemark::ui {

DoctorDialog::DoctorDialog(MaintenanceService& maintenance, QWidget* parent)
    : FormDialog(parent, tr("Check this installation"),
                 tr("A support bundle contains these findings, the definitions and the latest runs. It contains no "
                    "secrets or records."),
                 tr("Save a support bundle…")),
      m_maintenance(maintenance)
{
    offerOnlyClosing();
    m_submit->setEnabled(false);
    m_banner->say(Tone::Accent, tr("Checking…"));
    whenDone(maintenance.examine(), this, [this](const Result<std::vector<DoctorFinding>>& findings) {
        if (m_banner->check(findings))
            showFindings(*findings);
    });
}

void DoctorDialog::showFindings(const std::vector<DoctorFinding>& findings)
{
    constexpr Tone tones[] = {Tone::Good, Tone::Warning, Tone::Bad};
    m_findings = findings;
    m_banner->clear();
    m_submit->setEnabled(true);
    for (const DoctorFinding& finding : findings) {
        const QStringList cells = cellsOf(doctorFindingColumns(), finding);
        auto* mark = new IconLabel(18, statusIcon(tones[static_cast<int>(finding.health)]));
        mark->setAccessibleName(cells[1]);
        QLabel* text = paragraph(cells[2]);
        text->setObjectName("finding-" + finding.toJson()["subject"].text());
        text->setMinimumWidth(480);
        m_form->addField(cells[0], cells[0], holder(row({mark, {text, 1}})));
    }
}

void DoctorDialog::submit()
{
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Save a support bundle"), datedFileName({"tidemark-support"}, "json"), tr("JSON files (*.json)"));
    if (path.isEmpty())
        return;
    whenDone(m_maintenance.writeSupportBundle(path, m_findings), this, [this, path](const Result<>& written) {
        if (m_banner->check(written))
            m_banner->sayDone(tr("Saved to %1. It is plain text, so you can read it before sending it.").arg(path));
    });
}

} // namespace tidemark::ui
