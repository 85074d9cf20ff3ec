#pragma once

#include "core/service/dictionary_service.h"
#include "ui/widgets/form_dialog.h"

namespace tidemark::ui {

class ChangeView;

/// Shows what an edit changes and its effect on records, and saves it as a version with a note.
class SaveDialog : public QDialog {
    Q_OBJECT

public:
    SaveDialog(DictionaryService& service, const DictionaryEdit& edit, const QString& note, QWidget* parent);

    void reject() override;

signals:
    void saved(const tidemark::Dictionary& dictionary);

protected:
    /// For a dialog that works the edit out from what is chosen in `choices`.
    SaveDialog(DictionaryService& service, const QString& title, QWidget* choices, QWidget* parent);

    /// Nothing can be saved until showPreview().
    void withdrawPreview(const QString& placeholder);
    void showPreview(const Result<EditPreview>& preview);

    DictionaryService& m_service;
    QLineEdit* const m_note;

private:
    void save();

    ChangeView* m_changes;
    QPushButton* m_save = button(tr("Save"), "submit", ButtonStyle::Primary);
    DictionaryEdit m_edit;
    /// How many rows the preview says will be sent again. Saving approves them.
    qint64 m_resends = 0;
};

/// Asks for the name of a new dictionary, or for another name for one.
class NameDialog : public FormDialog {
    Q_OBJECT

public:
    /// `present` is empty for a new one.
    NameDialog(DictionaryService& service, const QString& present, QWidget* parent);

signals:
    void named(const QString& name);

private:
    void submit() override;

    DictionaryService& m_service;
    QString m_present;
    QLineEdit* m_name;
};

} // namespace tidemark::ui
