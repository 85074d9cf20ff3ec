#pragma once

#include "core/service/windows_service.h"
#include "ui/widgets/form_dialog.h"

namespace tidemark::ui {

/// Installs, starts, stops and removes the Windows service.
class ServiceDialog : public FormDialog {
    Q_OBJECT

public:
    ServiceDialog(QString workspaceFolder, QWidget* parent);

protected:
    void submit() override;

private:
    /// On another thread, since Windows may ask for an administrator, and a run may take a while to stop.
    void perform(const std::function<Result<windows_service::Status>()>& step);
    void showStatus(const windows_service::Status& status);

    QString m_workspaceFolder;
    Banner* m_state = new Banner;
    QPushButton* m_start = button(tr("Start"), "startService");
    QPushButton* m_stop = button(tr("Stop"), "stopService");
    QPushButton* m_remove = button(tr("Remove the service"), "removeService");
    QWidget* m_controls = holder(row({m_start, m_stop, m_remove, spring}));
    QLineEdit* m_password = nullptr;
    QLineEdit* m_metrics = nullptr;
};

} // namespace tidemark::ui
