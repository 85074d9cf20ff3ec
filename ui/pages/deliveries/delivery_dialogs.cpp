#include "ui/pages/deliveries/delivery_dialogs.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace tidemark::ui {

ArrivedDialog::ArrivedDialog(qint64 rows, QWidget* parent)
    : FormDialog(parent, tr("Confirm arrival"),
                 Message::tr("Up to %Ln row(s) in doubt will be marked as sent. Check the target first: a row that is "
                             "missing there will not be sent again.",
                             nullptr, rows)
                     .text(),
                 tr("Mark as sent")),
      m_targetId(m_form->addText("target_id", tr("Target ID")))
{
    m_targetId->setEnabled(rows == 1);
    m_form->setHint(m_targetId, rows == 1 ? tr("Needed for later updates, if the update request uses TARGET_ID.")
                                          : tr("Select one row to enter its ID."));
}

void ArrivedDialog::submit()
{
    emit confirmed(m_targetId->text());
    accept();
}

DryRunDialog::DryRunDialog(const DryRun& plan, QWidget* parent)
    : FormDialog(parent, tr("Dry run"), tr("Nothing has been sent. These are the first requests of each kind."),
                 Message::tr("Deliver all %Ln row(s)", nullptr, plan.creates + plan.updates + plan.disables).text())
{
    auto* calls = new QPlainTextEdit(plan.text());
    calls->setAccessibleName(tr("Calls"));
    calls->setReadOnly(true);
    calls->setFont(theme::codeFont());
    calls->setMinimumSize(760, 380);
    m_form->addWideField("plannedCalls", calls);
    m_submit->setEnabled(!plan.calls.empty());
}

} // namespace tidemark::ui
