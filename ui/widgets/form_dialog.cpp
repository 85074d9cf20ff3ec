#include "ui/widgets/form_dialog.h"

#include "ui/widgets/focus.h"

namespace tidemark::ui {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& sentence, const QString& action)
    : QDialog(parent), m_submit(button(action, "submit", ButtonStyle::Primary))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    QPushButton* cancel = button(tr("Cancel"), "dismiss");
    QLabel* intro = paragraph(sentence, TextStyle::Muted);
    intro->setMinimumWidth(520);
    setLayout(
        column({label(title, TextStyle::Title), intro, m_form, m_banner, spring, row({spring, cancel, m_submit})}, 12));
    layout()->setContentsMargins(QMargins() + 3 * theme::gap);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    m_submit->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_submit, &QPushButton::clicked, this, &FormDialog::submit);
}

void FormDialog::offerOnlyClosing()
{
    findChild<QPushButton*>("dismiss")->setText(tr("Close"));
}

void FormDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    if (!focusFirstIn(m_form))
        m_submit->setFocus();
}

bool FormDialog::focusNextPrevChild(bool next)
{
    return moveFocus(this, next);
}

} // namespace tidemark::ui
