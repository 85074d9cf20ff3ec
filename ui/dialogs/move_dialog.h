#pragma once

#include "core/state/delivery/move.h"
#include "core/workspace/task.h"
#include "ui/widgets/form_dialog.h"

namespace tidemark::ui {

/// Asks whether a source or a target that has moved is the same system, or whether a secret may go to a new origin.
class MoveDialog : public FormDialog {
    Q_OBJECT

public:
    using Confirm = std::function<Task<Confirmed>(MoveAnswer)>;

    MoveDialog(const Unconfirmed& what, Confirm confirm, QWidget* parent);

    /// All its sentences, a line each.
    static QString textOf(const Unconfirmed& what);

signals:
    void confirmed(const tidemark::Confirmed& outcome);

private:
    void submit() override;
    void showConsequence();
    MoveAnswer answer() const;

    Unconfirmed m_what;
    Confirm m_confirm;
    QComboBox* m_meaning;
};

} // namespace tidemark::ui
