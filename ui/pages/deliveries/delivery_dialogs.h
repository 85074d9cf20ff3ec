#pragma once

#include "core/state/delivery/outbox.h"
#include "ui/widgets/form_dialog.h"

namespace tidemark::ui {

/// Asks a person to vouch for rows that are in doubt and, for a single one, for the id that the target gave it.
class ArrivedDialog : public FormDialog {
    Q_OBJECT

public:
    ArrivedDialog(qint64 rows, QWidget* parent);

signals:
    void confirmed(const QString& targetId);

private:
    void submit() override;

    QLineEdit* m_targetId;
};

/// Shows what a delivery would send. Accepting it asks for that delivery.
class DryRunDialog : public FormDialog {
    Q_OBJECT

public:
    DryRunDialog(const DryRun& plan, QWidget* parent);

private:
    void submit() override { accept(); }
};

} // namespace tidemark::ui
