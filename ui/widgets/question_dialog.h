#pragma once

#include "ui/widgets/form_dialog.h"

namespace tidemark::ui {

/// Asks for one line of text, which must not be empty.
class QuestionDialog : public FormDialog {
    Q_OBJECT

public:
    QuestionDialog(QWidget* parent, const QString& title, const QString& sentence, const QString& caption,
                   const QString& action);

    /// The dialog shows its error, or else closes.
    void setHandler(std::function<Result<>(const QString&)> handle) { m_handle = std::move(handle); }
    void setAnswer(const QString& answer);

private:
    void submit() override;

    QLineEdit* m_answer;
    std::function<Result<>(const QString&)> m_handle;
};

} // namespace tidemark::ui
