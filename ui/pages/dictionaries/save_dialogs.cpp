#include "ui/pages/dictionaries/save_dialogs.h"

#include "ui/pages/dictionaries/change_view.h"

#include <QLineEdit>

namespace tidemark::ui {

SaveDialog::SaveDialog(DictionaryService& service, const QString& title, QWidget* choices, QWidget* parent)
    : QDialog(parent), m_service(service), m_note(new QLineEdit), m_changes(new ChangeView)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_note->setObjectName("note");
    m_note->setAccessibleName(tr("Note"));
    m_note->setPlaceholderText(tr("A note for the list of versions"));
    QPushButton* cancel = button(tr("Cancel"), "dismiss");
    QHBoxLayout* middle = row({{m_changes, 1}}, 2 * theme::gap);
    if (choices)
        middle->insertWidget(0, choices, 1);
    setLayout(column({label(title, TextStyle::Title), {middle, 1}, row({{m_note, 1}, cancel, m_save})}, 12));
    layout()->setContentsMargins(QMargins() + 3 * theme::gap);
    m_save->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, &SaveDialog::save);
}

SaveDialog::SaveDialog(DictionaryService& service, const DictionaryEdit& edit, const QString& note, QWidget* parent)
    : SaveDialog(service, tr("Save a version of %1").arg(edit.name), nullptr, parent)
{
    resize(680, 460);
    m_note->setText(note);
    m_note->setFocus();
    withdrawPreview(tr("Calculating the effect on records…"));
    whenDone(service.preview(edit), this, [this](const Result<EditPreview>& preview) { showPreview(preview); });
}

void SaveDialog::withdrawPreview(const QString& placeholder)
{
    m_save->setEnabled(false);
    m_changes->clear(placeholder);
}

void SaveDialog::showPreview(const Result<EditPreview>& preview)
{
    m_changes->showPreview(preview);
    m_edit = preview ? preview->edit : DictionaryEdit();
    m_resends = preview ? preview->effect.resent : 0;
    m_save->setEnabled(!m_edit.isEmpty());
}

void SaveDialog::save()
{
    setEnabled(false);
    m_save->setText(tr("Saving…"));
    whenDone(m_service.save(m_edit, m_note->text().trimmed(), m_resends), this,
             [this](const Result<Dictionary>& stored) {
                 setEnabled(true);
                 m_save->setText(tr("Save"));
                 if (!stored)
                     return m_changes->showPreview(fail(stored.error()));
                 emit saved(*stored);
                 accept();
             });
}

/// Closing it would not stop a save that has begun.
void SaveDialog::reject()
{
    if (isEnabled())
        QDialog::reject();
}

NameDialog::NameDialog(DictionaryService& service, const QString& present, QWidget* parent)
    : FormDialog(parent, present.isEmpty() ? tr("New dictionary") : tr("Rename the dictionary"),
                 present.isEmpty() ? tr("A mapped field uses it by this name, as in {{type|dict:customer_type}}.")
                                   : tr("Fields that use it are updated, and its versions are kept."),
                 present.isEmpty() ? tr("Create") : tr("Rename")),
      m_service(service), m_present(present), m_name(m_form->addText("name", tr("Name")))
{
    m_name->setText(present);
    m_name->selectAll();
    m_name->setFocus();
}

void NameDialog::submit()
{
    const QString name = m_name->text().trimmed();
    const auto finish = [this, name](const auto& outcome) {
        m_submit->setEnabled(true);
        if (m_banner->check(outcome)) {
            emit named(name);
            accept();
        }
    };
    m_submit->setEnabled(false);
    if (m_present.isEmpty())
        whenDone(m_service.save({.name = name, .creates = true}, {}), this, finish);
    else
        whenDone(m_service.rename(m_present, name), this, finish);
}

} // namespace tidemark::ui
