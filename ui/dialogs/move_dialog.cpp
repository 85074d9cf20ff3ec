#include "ui/dialogs/move_dialog.h"

#include <QComboBox>

namespace tidemark::ui {

MoveDialog::MoveDialog(const Unconfirmed& what, Confirm confirm, QWidget* parent)
    : FormDialog(parent, what.moves.empty() ? tr("Send the secret to this address?") : tr("Which system is it?"),
                 textOf(what), tr("Confirm")),
      m_what(what), m_confirm(std::move(confirm)),
      m_meaning(m_form->addChoice("meaning", tr("It is"), {tr("the same system"), tr("a new system")}))
{
    // Neither answer is safe to give by default.
    m_meaning->setPlaceholderText(tr("Choose…"));
    m_meaning->setCurrentIndex(what.moves.empty() ? 0 : -1);
    m_form->setShown(m_meaning, !what.moves.empty());
    connect(m_meaning, &QComboBox::activated, this, &MoveDialog::showConsequence);
    showConsequence();
}

QString MoveDialog::textOf(const Unconfirmed& what)
{
    QStringList lines;
    for (const Message& sentence : what.sentences())
        lines.append(sentence.text());
    return lines.join(u'\n');
}

MoveAnswer MoveDialog::answer() const
{
    return m_meaning->currentIndex() == 1 ? MoveAnswer::NewSystem : MoveAnswer::SameSystem;
}

void MoveDialog::showConsequence()
{
    m_submit->setEnabled(m_meaning->currentIndex() >= 0);
    if (m_meaning->currentIndex() < 0)
        return;
    if (answer() == MoveAnswer::SameSystem) {
        m_form->setHint(m_meaning, tr("The system has the same rows, so runs continue where they stopped."));
    } else if (m_what.hasMoved(Move::End::Source)) {
        m_form->setHint(m_meaning, tr("The records, runs and target IDs of these strategies are removed from the hub "
                                      "and saved in a backup. Nothing is removed from a target."));
    } else {
        m_form->setHint(m_meaning, tr("The IDs from the old system are cleared, and the rollout starts again."));
    }
}

void MoveDialog::submit()
{
    m_submit->setEnabled(false);
    whenDone(m_confirm(answer()), this, [this](const Result<Confirmed>& outcome) {
        m_submit->setEnabled(true);
        if (m_banner->check(outcome)) {
            emit confirmed(*outcome);
            accept();
        }
    });
}

} // namespace tidemark::ui
