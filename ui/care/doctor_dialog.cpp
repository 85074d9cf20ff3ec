#include "ui/care/doctor_dialog.h"

#include <QFileDialog>

namespace tidemark::ui {

DoctorDialog::DoctorDialog(Caretaker& caretaker, QWidget* parent)
    : FormDialog(parent, tr("Check this installation"),
                 tr("A support bundle holds these findings, the definitions and the latest runs, with no secret and no "
                    "record."),
                 tr("Save a support bundle…")),
      m_caretaker(caretaker)
{
    offerOnlyClosing();
    m_submit->setEnabled(false);
    m_banner->say(Tone::Accent, tr("Checking…"));
    whenDone(caretaker.examine(), this, [this](const Result<std::vector<Checkup>>& checkups) {
        if (m_banner->check(checkups))
            showCheckups(*checkups);
    });
}

void DoctorDialog::showCheckups(const std::vector<Checkup>& checkups)
{
    constexpr Tone tones[] = {Tone::Good, Tone::Warning, Tone::Bad};
    m_checkups = checkups;
    m_banner->clear();
    m_submit->setEnabled(true);
    for (const Checkup& checkup : checkups) {
        const QStringList cells = cellsOf(checkupColumns(), checkup);
        auto* mark = new IconLabel(18, statusIcon(tones[static_cast<int>(checkup.health)]));
        mark->setAccessibleName(cells[1]);
        QLabel* finding = paragraph(cells[2]);
        finding->setObjectName("finding-" + checkup.toJson()["subject"].text());
        finding->setMinimumWidth(480);
        m_form->addField(cells[0], cells[0], holder(row({mark, {finding, 1}})));
    }
}

void DoctorDialog::submit()
{
    const QString path = QFileDialog::getSaveFileName(this, tr("Save a support bundle"), "tidemark-support.json",
                                                      tr("JSON files (*.json)"));
    if (path.isEmpty())
        return;
    whenDone(m_caretaker.writeSupportBundle(path, m_checkups), this, [this, path](const Result<>& written) {
        if (m_banner->check(written))
            m_banner->sayDone(tr("Saved to %1. It is plain text, so you can read it before sending it.").arg(path));
    });
}

} // namespace tidemark::ui
