#include "ui/widgets/question_dialog.h"

#include <QLineEdit>

namespace tidemark::ui {

QuestionDialog::QuestionDialog(QWidget* parent, const QString& title, const QString& sentence, const QString& caption,
                               const QString& action)
    : FormDialog(parent, title, sentence, action), m_answer(m_form->addText("answer", caption))
{
    m_submit->setEnabled(false);
    connect(m_answer, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_submit->setEnabled(!text.trimmed().isEmpty()); });
}

void QuestionDialog::submit()
{
    if (m_banner->check(m_handle(m_answer->text().trimmed())))
        accept();
}

void QuestionDialog::setAnswer(const QString& answer)
{
    m_answer->setText(answer);
    m_answer->selectAll();
}

} // namespace tidemark::ui
