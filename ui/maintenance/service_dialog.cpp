#include "ui/maintenance/service_dialog.h"

#include "core/workspace/start_task.h"
#include "core/workspace/task.h"

#include <QLineEdit>

namespace tidemark::ui {

ServiceDialog::ServiceDialog(QString workspaceFolder, QWidget* parent)
    : FormDialog(parent, tr("Windows service"),
                 tr("The service runs the schedules of all your workspaces from the moment Windows starts, even if "
                    "nobody signs in. It runs as you, so it uses the secrets that you have saved. An administrator "
                    "must agree to install or remove it."),
                 tr("Install and start")),
      m_workspaceFolder(std::move(workspaceFolder))
{
    offerOnlyClosing();
    m_form->addWideField("serviceState", m_state);
    m_form->addWideField("controls", m_controls);
    m_form->setShown(m_controls, false);
    m_password = m_form->addText("password", tr("Windows password"));
    m_password->setEchoMode(QLineEdit::Password);
    m_metrics = m_form->addText("metrics", tr("Metrics port"), tr("Optional, for Prometheus"));
    connect(m_start, &QPushButton::clicked, this, [this] { perform(windows_service::start); });
    connect(m_stop, &QPushButton::clicked, this, [this] { perform(windows_service::stop); });
    connect(m_remove, &QPushButton::clicked, this, [this] { perform(windows_service::remove); });
    perform(windows_service::status);
}

void ServiceDialog::submit()
{
    const windows_service::Setup setup{Secret(m_password->text().toUtf8()), m_workspaceFolder,
                                       m_metrics->text().trimmed()};
    m_password->clear();
    perform([setup] { return windows_service::install(setup); });
}

void ServiceDialog::perform(const std::function<Result<windows_service::Status>()>& step)
{
    const auto setBusy = [this](bool isBusy) {
        m_controls->setDisabled(isBusy);
        m_submit->setDisabled(isBusy);
    };
    setBusy(true);
    m_banner->say(Tone::Accent, tr("Waiting for Windows…"));
    whenDone(startTask(*QThreadPool::globalInstance(), step), this,
             [this, setBusy](const Result<windows_service::Status>& outcome) {
                 setBusy(false);
                 m_banner->clear();
                 // A step that fails may still have changed something.
                 if (const auto now = m_banner->check(outcome) ? outcome : windows_service::status())
                     showStatus(*now);
             });
}

void ServiceDialog::showStatus(const windows_service::Status& status)
{
    using enum platform::service::State;
    const bool isInstalled = status.state != NotInstalled;
    m_state->say(windows_service::isWell(status) ? Tone::Good
                 : isInstalled                   ? Tone::Warning
                                                 : Tone::Neutral,
                 windows_service::sentence(status).text());
    m_form->setShown(m_controls, isInstalled);
    m_start->setVisible(status.state == Stopped || status.state == Stopping);
    m_stop->setVisible(status.state == Running || status.state == Starting);
    m_submit->setText(isInstalled ? tr("Install again") : tr("Install and start"));
    m_form->setHint(m_password, tr("Of %1, and not a PIN. Windows keeps it. Whenever you change it, install the "
                                   "service again.")
                                    .arg(status.account));
    if (!m_metrics->isModified())
        m_metrics->setText(windows_service::metricsAddressOf(status));
}

} // namespace tidemark::ui
