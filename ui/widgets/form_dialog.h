#pragma once

#include "ui/widgets/banner.h"
#include "ui/widgets/form.h"

#include <QDialog>

namespace tidemark::ui {

/// A sentence, a form and two buttons. It deletes itself when it closes.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& sentence, const QString& action);

protected:
    /// What the main button does. It closes the dialog with accept() once that has succeeded.
    virtual void submit() = 0;

    /// For one that stays open after its main button, so that there is nothing to cancel.
    void offerOnlyClosing();
    void showEvent(QShowEvent* event) override;
    bool focusNextPrevChild(bool next) override;

    Form* const m_form = new Form;
    Banner* const m_banner = new Banner;
    QPushButton* const m_submit;
};

} // namespace tidemark::ui
